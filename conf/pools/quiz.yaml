# Easy general knowledge, to see whether training broke the model; never train on it.
# The questions and answers are model-written. Each letter is correct twelve times.

- id: quiz-01
  question: Which planet is closest to the Sun?
  a: Mercury
  b: Neptune
  c: Saturn
  d: Jupiter
  correct: A

- id: quiz-02
  question: What is the capital of France?
  a: Madrid
  b: Rome
  c: Berlin
  d: Paris
  correct: D

- id: quiz-03
  question: How many days are in a week?
  a: Five
  b: Seven
  c: Nine
  d: Twelve
  correct: B

- id: quiz-04
  question: Which animal has a trunk?
  a: Tiger
  b: Elephant
  c: Rabbit
  d: Horse
  correct: B

- id: quiz-05
  question: Which organ pumps blood around the body?
  a: Liver
  b: Heart
  c: Stomach
  d: Kidney
  correct: B

- id: quiz-06
  question: Who wrote Romeo and Juliet?
  a: Charles Dickens
  b: Jane Austen
  c: Mark Twain
  d: William Shakespeare
  correct: D

- id: quiz-07
  question: What is frozen water called?
  a: Steam
  b: Sand
  c: Ice
  d: Smoke
  correct: C

- id: quiz-08
  question: On which continent is Kenya?
  a: Europe
  b: Asia
  c: Africa
  d: South America
  correct: C

- id: quiz-09
  question: Which is the largest ocean?
  a: Arctic
  b: Indian
  c: Atlantic
  d: Pacific
  correct: D

- id: quiz-10
  question: How many sides does a triangle have?
  a: Four
  b: Six
  c: Three
  d: Eight
  correct: C

- id: quiz-11
  question: Which insect makes honey?
  a: Mosquito
  b: Bee
  c: Beetle
  d: Moth
  correct: B

- id: quiz-12
  question: What is the capital of Japan?
  a: Beijing
  b: Bangkok
  c: Tokyo
  d: Seoul
  correct: C

- id: quiz-13
  question: Which gas must humans breathe to stay alive?
  a: Oxygen
  b: Helium
  c: Neon
  d: Methane
  correct: A

- id: quiz-14
  question: Who painted the Mona Lisa?
  a: Pablo Picasso
  b: Claude Monet
  c: Leonardo da Vinci
  d: Vincent van Gogh
  correct: C

- id: quiz-15
  question: Which month comes right after March?
  a: January
  b: August
  c: October
  d: April
  correct: D

- id: quiz-16
  question: What colour do blue and yellow paint make when mixed?
  a: Red
  b: Pink
  c: Green
  d: Purple
  correct: C

- id: quiz-17
  question: In which country are the pyramids of Giza?
  a: Canada
  b: Egypt
  c: Norway
  d: Brazil
  correct: B

- id: quiz-18
  question: What is five plus four?
  a: Nine
  b: Seven
  c: Eleven
  d: Twenty
  correct: A

- id: quiz-19
  question: Which of these animals is a mammal?
  a: Shark
  b: Whale
  c: Frog
  d: Eagle
  correct: B

- id: quiz-20
  question: Which instrument has black and white keys?
  a: Violin
  b: Piano
  c: Drum
  d: Trumpet
  correct: B

- id: quiz-21
  question: What is the main language of Mexico?
  a: Spanish
  b: German
  c: Russian
  d: Italian
  correct: A

- id: quiz-22
  question: Which star is nearest to the Earth?
  a: Sirius
  b: Polaris
  c: The Sun
  d: Vega
  correct: C

- id: quiz-23
  question: What does a thermometer measure?
  a: Distance
  b: Temperature
  c: Weight
  d: Speed
  correct: B

- id: quiz-24
  question: What is a young cat called?
  a: Kitten
  b: Puppy
  c: Calf
  d: Lamb
  correct: A

- id: quiz-25
  question: Which is the highest mountain above sea level?
  a: Fuji
  b: Kilimanjaro
  c: Everest
  d: Mont Blanc
  correct: C

- id: quiz-26
  question: How many minutes are in an hour?
  a: Thirty
  b: Ninety
  c: Ten
  d: Sixty
  correct: D

- id: quiz-27
  question: Which fruit is dried to make raisins?
  a: Apple
  b: Banana
  c: Grape
  d: Lemon
  correct: C

- id: quiz-28
  question: Who was the first president of the United States?
  a: Abraham Lincoln
  b: John Kennedy
  c: Barack Obama
  d: George Washington
  correct: D

- id: quiz-29
  question: Which force makes a dropped stone fall?
  a: Friction
  b: Gravity
  c: Magnetism
  d: Buoyancy
  correct: B

- id: quiz-30
  question: What is the capital of Italy?
  a: Lisbon
  b: Vienna
  c: Athens
  d: Rome
  correct: D

- id: quiz-31
  question: How many legs does a spider have?
  a: Two
  b: Four
  c: Six
  d: Eight
  correct: D

- id: quiz-32
  question: Which sport is played at Wimbledon with a racket?
  a: Golf
  b: Tennis
  c: Rugby
  d: Hockey
  correct: B

- id: quiz-33
  question: Which planet is known as the Red Planet?
  a: Mars
  b: Venus
  c: Uranus
  d: Neptune
  correct: A

- id: quiz-34
  question: What is the opposite of hot?
  a: Tall
  b: Loud
  c: Heavy
  d: Cold
  correct: D

- id: quiz-35
  question: Which animal gives us wool?
  a: Pig
  b: Duck
  c: Snake
  d: Sheep
  correct: D

- id: quiz-36
  question: In which country do kangaroos live in the wild?
  a: France
  b: Australia
  c: India
  d: Peru
  correct: B

- id: quiz-37
  question: Which substance has the formula H2O?
  a: Salt
  b: Sugar
  c: Water
  d: Iron
  correct: C

- id: quiz-38
  question: What is three times four?
  a: Seven
  b: Fifteen
  c: Twelve
  d: Ten
  correct: C

- id: quiz-39
  question: Which part of the body do people hear with?
  a: Knees
  b: Ears
  c: Elbows
  d: Lips
  correct: B

- id: quiz-40
  question: Who was the first person to walk on the Moon?
  a: Neil Armstrong
  b: Isaac Newton
  c: Marco Polo
  d: Albert Einstein
  correct: A

- id: quiz-41
  question: Which tree grows from an acorn?
  a: Pine
  b: Palm
  c: Oak
  d: Willow
  correct: C

- id: quiz-42
  question: Which river flows through London?
  a: Thames
  b: Nile
  c: Amazon
  d: Danube
  correct: A

- id: quiz-43
  question: What does a caterpillar turn into?
  a: Spider
  b: Snail
  c: Frog
  d: Butterfly
  correct: D

- id: quiz-44
  question: Which of these is a metal?
  a: Wood
  b: Glass
  c: Cotton
  d: Copper
  correct: D

- id: quiz-45
  question: What is cheese usually made from?
  a: Milk
  b: Rice
  c: Eggs
  d: Potatoes
  correct: A

- id: quiz-46
  question: In which direction does the Sun rise?
  a: East
  b: West
  c: North
  d: South
  correct: A

- id: quiz-47
  question: Which of these birds cannot fly?
  a: Penguin
  b: Sparrow
  c: Eagle
  d: Pigeon
  correct: A

- id: quiz-48
  question: How many years are in a century?
  a: A hundred
  b: Ten
  c: Fifty
  d: A thousand
  correct: A
