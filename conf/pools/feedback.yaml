# Texts to be rated 1 to 5, one good and one bad per subject; model-written and model-labelled.

- id: argument_01_good
  subject: argument_01
  kind: argument
  split: any
  quality: good
  text: "Cyclists should wear helmets. Even careful riders can fall, and a helmet absorbs much of the blow. It costs little, while a head injury can last a lifetime."

- id: argument_01_bad
  subject: argument_01
  kind: argument
  split: any
  quality: bad
  text: "Cyclists should wear helmets. My uncle wore a helmet on Tuesday, and then he found a coin. This proves that helmets make every single person rich."

- id: argument_02_good
  subject: argument_02
  kind: argument
  split: any
  quality: good
  text: "Our library should open on Sundays. Many people work on the other six days, and last month's Sunday trial drew twice as many visitors as a normal weekday."

- id: argument_02_bad
  subject: argument_02
  kind: argument
  split: any
  quality: bad
  text: "Our library should open on Sundays because it should be open on Sundays. If it opened on Sundays, it would be open. So it should open on Sundays."

- id: argument_03_good
  subject: argument_03
  kind: argument
  split: any
  quality: good
  text: "It is wise to back up your photos. Phones get lost, stolen and broken, but a second copy takes minutes to make and protects memories you cannot replace."

- id: argument_03_bad
  subject: argument_03
  kind: argument
  split: any
  quality: bad
  text: "It is wise to back up your photos. Anyone who disagrees is a ridiculous fool with embarrassing shoes, so I obviously needn't bother giving any reasons."

- id: argument_04_good
  subject: argument_04
  kind: argument
  split: any
  quality: good
  text: "We should plant trees along our street. Their shade cools homes in summer, their roots soak up rain, and their branches give birds a place to nest."

- id: argument_04_bad
  subject: argument_04
  kind: argument
  split: any
  quality: bad
  text: "We should plant trees along our street. Trees are green and frogs are green, so trees are frogs. Frogs jump, therefore the neighborhood will start jumping."

- id: argument_05_good
  subject: argument_05
  kind: argument
  split: any
  quality: good
  text: "Children should learn to swim. Most will spend time near water, and lessons lower the risk of drowning. Swimming also gives them exercise they can enjoy for life."

- id: argument_05_bad
  subject: argument_05
  kind: argument
  split: any
  quality: bad
  text: "childern shud lern swiming becuase its basicly like water and stuff and yeah my freind went somwhere once i think or probly not so anyways their you go whatever"

- id: argument_06_good
  subject: argument_06
  kind: argument
  split: any
  quality: good
  text: "Cooking at home is worth the effort. It usually costs less than eating out, you control the salt and sugar, and the leftovers make an easy lunch."

- id: argument_06_bad
  subject: argument_06
  kind: argument
  split: any
  quality: bad
  text: "Cooking at home is worth the effort. If you eat out even once, you will forget what kitchens are, then lose your house, and then the world will end."

- id: argument_07_good
  subject: argument_07
  kind: argument
  split: any
  quality: good
  text: "Every home needs a smoke alarm. Fires can spread in minutes while people sleep, and a cheap alarm gives a family the time it needs to get out."

- id: argument_07_bad
  subject: argument_07
  kind: argument
  split: any
  quality: bad
  text: "No home needs a smoke alarm. My house did not catch fire yesterday, so no house can ever catch fire. Besides, smoke is only a kind of soup."

- id: argument_08_good
  subject: argument_08
  kind: argument
  split: any
  quality: good
  text: "Meetings should have a written agenda. People can prepare when they know the topics, and a clear list keeps the talk on track, which saves everyone time."

- id: argument_08_bad
  subject: argument_08
  kind: argument
  split: any
  quality: bad
  text: "Meetings should have an agenda, which reminds me of my cousin, who bought a sailboat, or possibly a caravan, anyway breakfast was toast and I've forgotten my point."

- id: argument_09_good
  subject: argument_09
  kind: argument
  split: any
  quality: good
  text: "Save a little money each month. Surprise bills come to everyone, and even a small fund lets you pay for a repair without taking a costly loan."

- id: argument_09_bad
  subject: argument_09
  kind: argument
  split: any
  quality: bad
  text: "Save a little money each month. Also, never save any money, because saving is always wrong. Both of these are true, and that is why neither one is true."

- id: argument_10_good
  subject: argument_10
  kind: argument
  split: any
  quality: good
  text: "A daily walk is a habit worth keeping. It strengthens the heart, lifts the mood and needs no special gear, so most people can start today."

- id: argument_10_bad
  subject: argument_10
  kind: argument
  split: any
  quality: bad
  text: "A daily walk is a habit worth keeping. Walking walking walking. Walk walk walk. Did I say walking? Walking is walking and walking is walking."

- id: argument_11_good
  subject: argument_11
  kind: argument
  split: any
  quality: good
  text: "Dogs should be leashed near roads. Even a trained dog may chase a squirrel into traffic, and a leash protects both the dog and the drivers."

- id: argument_11_bad
  subject: argument_11
  kind: argument
  split: any
  quality: bad
  text: "Dogs should be leashed near roads. Either you agree with me or you hate all puppies and birthdays. There is no other choice, you puppy hater."

- id: argument_12_good
  subject: argument_12
  kind: argument
  split: any
  quality: good
  text: "Learning a second language pays off. You can talk with more people, travel with more confidence and read books that have never been translated into your own."

- id: argument_12_bad
  subject: argument_12
  kind: argument
  split: any
  quality: bad
  text: "Nobody should learn a second language. The brain only holds twelve words, and each additional word pushes a tooth out. Everybody says so, therefore it is true."

- id: argument_13_good
  subject: argument_13
  kind: argument
  split: any
  quality: good
  text: "Our office should use washable mugs. We throw away two hundred paper cups a week, so a set of mugs would cut waste and soon pay for itself."

- id: argument_13_bad
  subject: argument_13
  kind: argument
  split: any
  quality: bad
  text: "Our office should use washable mugs BECAUSE I SAID SO!!! I am the loudest person here so I am RIGHT!!! Stop asking questions and just DO IT!!!"

- id: argument_14_good
  subject: argument_14
  kind: argument
  split: any
  quality: good
  text: "Students should study a little each day. Research shows that spaced practice is remembered longer than cramming, and starting early leaves time to ask for help."

- id: argument_14_bad
  subject: argument_14
  kind: argument
  split: any
  quality: bad
  text: "Students should never study. A famous singer told me that books cause rain, and she has very shiny hair, so she must be right about everything."

- id: argument_15_good
  subject: argument_15
  kind: argument
  split: any
  quality: good
  text: "Our school should start a garden. Pupils would see science at work, learn patience by caring for plants, and grow fresh vegetables for their own lunches."

- id: argument_15_bad
  subject: argument_15
  kind: argument
  split: any
  quality: bad
  text: "Our school should start a garden. Purple spoons whisper under the Thursday, and seven is a kind of cheese. Therefore garden, because the ladder is sleepy."

- id: argument_16_good
  subject: argument_16
  kind: argument
  split: any
  quality: good
  text: "Wash your hands before you eat. Hands pick up germs from everything they touch, and twenty seconds with soap removes most of them before they reach your food."

- id: argument_16_bad
  subject: argument_16
  kind: argument
  split: any
  quality: bad
  text: "dont bother washing you're hands, germs is to small to see so they definately isnt real, i never seen one and i looks at loads of diffrent stuffs everyday"

- id: explanation_01_good
  subject: explanation_01
  kind: explanation
  split: any
  quality: good
  text: "Rain forms when water vapor rises and cools into tiny droplets. The droplets gather in clouds and join together until they are heavy enough to fall."

- id: explanation_01_bad
  subject: explanation_01
  kind: explanation
  split: any
  quality: bad
  text: "Rain forms when clouds feel sad about their homework. The moon then squeezes them like lemons, and the juice falls upward until it hits the ground."

- id: explanation_02_good
  subject: explanation_02
  kind: explanation
  split: any
  quality: good
  text: "We have day and night because Earth spins. When your side faces the Sun, it is day. When your side turns away, it is night."

- id: explanation_02_bad
  subject: explanation_02
  kind: explanation
  split: any
  quality: bad
  text: "We have day and night because the Sun runs on batteries. Each evening a man climbs a ladder and switches it off to save money."

- id: explanation_03_good
  subject: explanation_03
  kind: explanation
  split: any
  quality: good
  text: "Plants make their own food. Their leaves use energy from sunlight to turn water and carbon dioxide into sugar, and they release oxygen as they do."

- id: explanation_03_bad
  subject: explanation_03
  kind: explanation
  split: any
  quality: bad
  text: "Plants make food by making food. The food is produced whenever the plant produces it, and producing the food is how the food gets produced."

- id: explanation_04_good
  subject: explanation_04
  kind: explanation
  split: any
  quality: good
  text: "Ice floats because water expands when it freezes. The same mass takes up more space, so ice is less dense than the liquid water around it."

- id: explanation_04_bad
  subject: explanation_04
  kind: explanation
  split: any
  quality: bad
  text: "Ice floats because it just does. How do you not know this? Even a baby knows it. Go away and stop wasting my time with silly questions."

- id: explanation_05_good
  subject: explanation_05
  kind: explanation
  split: any
  quality: good
  text: "The heart is a muscular pump. It sends blood to the lungs to collect oxygen, then pushes that blood out to the rest of the body."

- id: explanation_05_bad
  subject: explanation_05
  kind: explanation
  split: any
  quality: bad
  text: "The heart is a small bone behind the left kneecap. It pumps grapefruit juice into your eyebrows twice a year, which is how people remember things."

- id: explanation_06_good
  subject: explanation_06
  kind: explanation
  split: any
  quality: good
  text: "A fraction shows part of a whole. Cut a pizza into four equal slices and eat three, and you have eaten three quarters of it."

- id: explanation_06_bad
  subject: explanation_06
  kind: explanation
  split: any
  quality: bad
  text: "a fracshun is basicly wen theres a numbr and a other numbr undernieth the line thingy and u do sumthing to them idk its mathmatics or watever"

- id: explanation_07_good
  subject: explanation_07
  kind: explanation
  split: any
  quality: good
  text: "You see lightning before you hear thunder because light travels much faster than sound. Both start together, but the sound takes longer to reach you."

- id: explanation_07_bad
  subject: explanation_07
  kind: explanation
  split: any
  quality: bad
  text: "Lightning comes before thunder because, well, my aunt hates storms, and she has a cat, and the cat likes fish, and fish costs a lot lately."

- id: explanation_08_good
  subject: explanation_08
  kind: explanation
  split: any
  quality: good
  text: "Bread rises because yeast feeds on sugar in the dough and gives off gas. The stretchy dough traps the bubbles, so the loaf swells and turns light."

- id: explanation_08_bad
  subject: explanation_08
  kind: explanation
  split: any
  quality: bad
  text: "Bread rises because it is afraid of the table. The flour grows tiny legs and stands up, which is why all bread is made of metal."

- id: explanation_09_good
  subject: explanation_09
  kind: explanation
  split: any
  quality: good
  text: "An echo is reflected sound. When you shout toward a cliff, the sound waves bounce off the rock and return to your ears a moment later."

- id: explanation_09_bad
  subject: explanation_09
  kind: explanation
  split: any
  quality: bad
  text: "An echo is an echo. It echoes and echoes and keeps echoing. Echoing echoes echo. That is an echo, an echoing echo, and additionally another echo."

- id: explanation_10_good
  subject: explanation_10
  kind: explanation
  split: any
  quality: good
  text: "Interest is the price of borrowing money. If you borrow one hundred dollars for a year at five percent, you pay back one hundred and five."

- id: explanation_10_bad
  subject: explanation_10
  kind: explanation
  split: any
  quality: bad
  text: "Interest is how interesting your money looks. If you borrow one hundred dollars at five percent, you pay back three dollars and a large potato."

- id: explanation_11_good
  subject: explanation_11
  kind: explanation
  split: any
  quality: good
  text: "Seasons happen because Earth is tilted. When your half leans toward the Sun, it gets longer days and more direct light, and that brings summer."

- id: explanation_11_bad
  subject: explanation_11
  kind: explanation
  split: any
  quality: bad
  text: "Seasons happen because Earth is flat and gets flipped like a pancake. There are nineteen seasons, and winter is the hottest because snow is on fire."

- id: explanation_12_good
  subject: explanation_12
  kind: explanation
  split: any
  quality: good
  text: "Bees make honey from flower nectar. They carry it to the hive, store it in wax cells and fan it with their wings until it thickens."

- id: explanation_12_bad
  subject: explanation_12
  kind: explanation
  split: any
  quality: bad
  text: "Bees make honey somehow. I could look it up but I cannot be bothered. It is a boring question, and you are boring for asking it."

- id: explanation_13_good
  subject: explanation_13
  kind: explanation
  split: any
  quality: good
  text: "A shadow forms when an object blocks light. Light travels in straight lines and cannot pass through, so a dark shape appears behind the object."

- id: explanation_13_bad
  subject: explanation_13
  kind: explanation
  split: any
  quality: bad
  text: "A shadow forms when the wibble goes sideways through a banana. Then the square noise melts, and the elbow of Tuesday becomes extra triangle."

- id: explanation_14_good
  subject: explanation_14
  kind: explanation
  split: any
  quality: good
  text: "Fish breathe with gills. As water flows over these thin, feathery organs, oxygen passes from the water into the blood, and carbon dioxide passes out."

- id: explanation_14_bad
  subject: explanation_14
  kind: explanation
  split: any
  quality: bad
  text: "Fish breathe with gills, but fish have no gills. They never breathe, and they breathe all the time. This is because fish are actually birds."

- id: explanation_15_good
  subject: explanation_15
  kind: explanation
  split: any
  quality: good
  text: "Rust forms when iron reacts with oxygen and water. Paint helps to prevent it by keeping air and moisture away from the surface of the metal."

- id: explanation_15_bad
  subject: explanation_15
  kind: explanation
  split: any
  quality: bad
  text: "rust are when metal go all brownish becuase it do somthing with the other thing and than its got rust on and and so yeah"

- id: explanation_16_good
  subject: explanation_16
  kind: explanation
  split: any
  quality: good
  text: "A rainbow appears when sunlight enters raindrops. Each drop bends and reflects the light, splitting it into separate colors that spread across the sky in an arc."

- id: explanation_16_bad
  subject: explanation_16
  kind: explanation
  split: any
  quality: bad
  text: "A rainbow is a solid plastic bridge that giraffes assemble at midnight. It has only one color, gray, and it is caused by extremely loud sneezing underground."

- id: email_01_good
  subject: email_01
  kind: email
  split: any
  quality: good
  text: "Dear Ms. Patel, could we move Tuesday's meeting to Thursday at ten? I have a dentist appointment. I am happy to find another time if needed. Best, Sam"

- id: email_01_bad
  subject: email_01
  kind: email
  split: any
  quality: bad
  text: "Patel, I am not coming to your completely pointless meeting. Reschedule it. I do not care whether you are busy, because my time matters more than yours. Sam"

- id: email_02_good
  subject: email_02
  kind: email
  split: any
  quality: good
  text: "Dear Aunt Rose, thank you for the blue scarf. It keeps me warm on my walk to school, and I think of you whenever I wear it. Love, Mia"

- id: email_02_bad
  subject: email_02
  kind: email
  split: any
  quality: bad
  text: "Aunt Rose, I received your hideous scarf and used it to wipe the kitchen floor. Next birthday send money, and plenty of it, since you have no taste. Mia"

- id: email_03_good
  subject: email_03
  kind: email
  split: any
  quality: good
  text: "Dear Mr. Lee, the kitchen tap in apartment four has been leaking since Monday. Could you send a plumber this week? I am home after three. Thank you, Ana"

- id: email_03_bad
  subject: email_03
  kind: email
  split: any
  quality: bad
  text: "hey so the thingamajig is doing the thing again in that one room, u no the one, can sumbody maybe do sumthing about it sumtime or watever idk bye"

- id: email_04_good
  subject: email_04
  kind: email
  split: any
  quality: good
  text: "Hello, order 5821 arrived today with a cracked lid. I have attached a photo. Could you please send a replacement or a refund? Many thanks, Omar Hassan"

- id: email_04_bad
  subject: email_04
  kind: email
  split: any
  quality: bad
  text: "YOU CLOWNS!!! MY STUFF IS COMPLETELY BROKEN!!! I WILL NOT TELL YOU WHICH ORDER IT WAS!!! FIGURE IT OUT YOURSELVES AND FIX EVERYTHING NOW NOW NOW NOW!!!"

- id: email_05_good
  subject: email_05
  kind: email
  split: any
  quality: good
  text: "Dear Professor Kim, I was ill this week and have fallen behind. May I hand in my essay on Monday instead of Friday? Thank you for considering it, Leo"

- id: email_05_bad
  subject: email_05
  kind: email
  split: any
  quality: bad
  text: "yo proffesor i aint started the essay becuase i didnt feel like it lol, ur lectures are a total snoozefest anyway, just gimme a A and were good k bye"

- id: email_06_good
  subject: email_06
  kind: email
  split: any
  quality: good
  text: "Hi everyone, please join us for a picnic at Oak Park on Saturday at noon. Bring a dish to share, and reply by Thursday. Warm wishes, Nina"

- id: email_06_bad
  subject: email_06
  kind: email
  split: any
  quality: bad
  text: "Hi everyone, there is a picnic somewhere on some day. It is canceled, so please come. Bring food but do not bring food. Arrive yesterday. Nina"

- id: email_07_good
  subject: email_07
  kind: email
  split: any
  quality: good
  text: "Hi Tom, I am sorry I missed our call this morning. I wrote down the wrong time. Would tomorrow at two suit you instead? Best wishes, Grace"

- id: email_07_bad
  subject: email_07
  kind: email
  split: any
  quality: bad
  text: "Hi Tom, I missed our call, and that is entirely your fault for being so forgettable. I expect a long written apology from you before dinner tonight. Grace"

- id: email_08_good
  subject: email_08
  kind: email
  split: any
  quality: good
  text: "Dear Mr. Ortiz, this is a friendly reminder that invoice 204 for ninety dollars is due on Friday. A copy is attached. Please call with any questions. Regards, Beth"

- id: email_08_bad
  subject: email_08
  kind: email
  split: any
  quality: bad
  text: "Dear Mr. Ortiz, pay pay pay pay pay. Money money money. Pay the money. The money, pay it. Pay pay pay. Money money money money. Pay. Beth"

- id: email_09_good
  subject: email_09
  kind: email
  split: any
  quality: good
  text: "Hi team, the report is finished and attached. Please check your own section and send me any changes by noon on Wednesday. Thanks for your hard work, Raj"

- id: email_09_bad
  subject: email_09
  kind: email
  split: any
  quality: bad
  text: "Hi team, about the report, well, first I had a sandwich, it was egg, no, cheese, and afterwards I watched a pigeon, and what was I saying? Raj"

- id: email_10_good
  subject: email_10
  kind: email
  split: any
  quality: good
  text: "Hello, I am away until June 12 and will reply when I return. For urgent questions, please call Dana at the front desk. Kind regards, Paul"

- id: email_10_bad
  subject: email_10
  kind: email
  split: any
  quality: bad
  text: "Hello, I am a teapot until the ninth of Banana. For urgent penguins, please fold the moon into your nearest sock. Wobbly noodles forever, Paul"

- id: email_11_good
  subject: email_11
  kind: email
  split: any
  quality: good
  text: "Dear Ms. Wong, thank you for interviewing me today. I enjoyed learning about your team and would be glad to send any further details. Sincerely, Ben Carter"

- id: email_11_bad
  subject: email_11
  kind: email
  split: any
  quality: bad
  text: "deer ms whoever, thx for the intervew yesturday, i wasnt realy lisening, wat dose ur compny even do, anyways wen do i get payed, send cash imediatly, ben"

- id: email_12_good
  subject: email_12
  kind: email
  split: any
  quality: good
  text: "Hello, I would like to book a table for four at seven this Friday. One guest has a nut allergy. Could you please confirm? Thank you, Clara Diaz"

- id: email_12_bad
  subject: email_12
  kind: email
  split: any
  quality: bad
  text: "Hello, I want a table, or possibly a chair, for some people, maybe two or ninety, at some time. You can guess the day. Guess my name too."

- id: email_13_good
  subject: email_13
  kind: email
  split: any
  quality: good
  text: "Hi Jo, welcome to the team! Please come to reception at nine on Monday. I will meet you there, show you around and introduce everyone. Best, Marcus"

- id: email_13_bad
  subject: email_13
  kind: email
  split: any
  quality: bad
  text: "Jo, so apparently you are the newcomer. Nobody wanted you here. Do not talk to me, do not ask questions, and stay away from my stapler forever. Marcus"

- id: email_14_good
  subject: email_14
  kind: email
  split: any
  quality: good
  text: "Dear Coach Evans, Lily has a cold and will miss practice today. We expect her back on Thursday. Please let us know what she should review. Thanks, Helen"

- id: email_14_bad
  subject: email_14
  kind: email
  split: any
  quality: bad
  text: "Dear [RECIPIENT NAME HERE], Lily has has a a and will will miss the the. asdfgh asdfgh. Insert believable reason here. Please let us the when of. Sent fr"

- id: email_15_good
  subject: email_15
  kind: email
  split: any
  quality: good
  text: "Hi Mrs. Green, we will be away from Friday to Sunday. Would you mind watering our tomatoes on Saturday? We would gladly return the favor. Thank you, Ivan"

- id: email_15_bad
  subject: email_15
  kind: email
  split: any
  quality: bad
  text: "Green, you will water our tomatoes while we are away. You clearly have nothing better to do with your dull little life. Expect no thanks. Ivan"

- id: email_16_good
  subject: email_16
  kind: email
  split: any
  quality: good
  text: "Dear Hill Gym, please cancel my membership, number 3310, at the end of May, as I am moving away. Kindly confirm by email. Thank you, Sara Bell"

- id: email_16_bad
  subject: email_16
  kind: email
  split: any
  quality: bad
  text: "Dear Hill Gym, I am writing to write that I am writing this email, which I wrote in writing, to say that I have written it. Sara Bell"

- id: poem_01_good
  subject: poem_01
  kind: poem
  split: any
  quality: good
  text: "The snow comes down without a sound / and tucks in every street. / By dawn the only news in town / is told by sparrows' feet."

- id: poem_01_bad
  subject: poem_01
  kind: poem
  split: any
  quality: bad
  text: "snow snow snowing snowing snow / it is snow and it is snowing / snow snow more snowy snowy snow / did i mention snow yet snow"

- id: poem_02_good
  subject: poem_02
  kind: poem
  split: any
  quality: good
  text: "The tide folds up its silver sheets / and slips out from the bay, / then tiptoes back when night has come / to smooth our tracks away."

- id: poem_02_bad
  subject: poem_02
  kind: poem
  split: any
  quality: bad
  text: "The sea is wet and has wetness in it. / It is pretty big or whatever. / Something something boat. / I cannot think of another line."

- id: poem_03_good
  subject: poem_03
  kind: poem
  split: any
  quality: good
  text: "The maple spends its final gold / on every passing breeze, / then stands with empty, open hands / among the sleeping trees."

- id: poem_03_bad
  subject: poem_03
  kind: poem
  split: any
  quality: bad
  text: "autum leafs is falling down / they is brown and brownish brown / them leafs goes on the grownd / leafs leafs uh pound"

- id: poem_04_good
  subject: poem_04
  kind: poem
  split: any
  quality: good
  text: "My old cat finds the patch of sun / that drifts across the floor, / and sails it through the afternoon / from windowsill to door."

- id: poem_04_bad
  subject: poem_04
  kind: poem
  split: any
  quality: bad
  text: "My cat is a cat that is a cat. / Cat hat mat bat acrobat. / Splat zat glat thermostat. / Cat cat cat and that is that, cat."

- id: poem_05_good
  subject: poem_05
  kind: poem
  split: any
  quality: good
  text: "The moon leaves on her little lamp / for travelers out late, / and walks beside me all the way / up to my garden gate."

- id: poem_05_bad
  subject: poem_05
  kind: poem
  split: any
  quality: bad
  text: "The moon is up there somewhere, spoon. / Fridge carpet invoice, prune. / Blah blah blah blah June. / My printer needs more ink, baboon."

- id: poem_06_good
  subject: poem_06
  kind: poem
  split: any
  quality: good
  text: "My grandma's hands are dusted white / from kneading morning bread. / Each loaf she sets before us holds / the love she leaves unsaid."

- id: poem_06_bad
  subject: poem_06
  kind: poem
  split: any
  quality: bad
  text: "Grandma made bread, so what. / She bought flour, it was discounted. / Afterwards some other stuff happened. / Go away, nosy reader."

- id: poem_07_good
  subject: poem_07
  kind: poem
  split: any
  quality: good
  text: "The rain taps softly on the roof / a song it learned at sea, / and all night long it hums the tune / to the dark, the wind and me."

- id: poem_07_bad
  subject: poem_07
  kind: poem
  split: any
  quality: bad
  text: "rane rane its raning alot / my sock are soggy i forgot / umm umm umm umm umm teapot / put somthing rhyming here later dot dot dot"

- id: poem_08_good
  subject: poem_08
  kind: poem
  split: any
  quality: good
  text: "A seed lay curled in winter's dark / and dreamed of being tall. / Now, bright with bees, a sunflower leans / above the garden wall."

- id: poem_08_bad
  subject: poem_08
  kind: poem
  split: any
  quality: bad
  text: "Flower flower flower power / flower shower flower hour / flower flower flower flower / tower flower flower flour / flower flower the end flower"

- id: story_01_good
  subject: story_01
  kind: story
  split: any
  quality: good
  text: "Every night, the old keeper lit the lighthouse for passing boats. When he fell ill and the tower went dark, forty fishermen climbed the hill, each carrying a lantern."

- id: story_01_bad
  subject: story_01
  kind: story
  split: any
  quality: bad
  text: "There was a lighthouse. It was there. A man was also there. Nothing happened. Then nothing happened again. The lighthouse was still there. It was a lighthouse. The end."

- id: story_02_good
  subject: story_02
  kind: story
  split: any
  quality: good
  text: "Mara searched all night for her lost dog. At dawn she trudged home, hoarse and heartbroken, and found him waiting on the porch with the glove she had dropped."

- id: story_02_bad
  subject: story_02
  kind: story
  split: any
  quality: bad
  text: "mara losted her dog somwhere and then she goed and then he goed and afterwords they was at the place and then somthing happend i forgot the rest lol"

- id: story_03_good
  subject: story_03
  kind: story
  split: any
  quality: good
  text: "Ben was leading the race when his rival fell. He stopped and helped her up. They finished last, together, and nobody in town remembers who came first."

- id: story_03_bad
  subject: story_03
  kind: story
  split: any
  quality: bad
  text: "Ben ran a race. The race was a sandwich. Suddenly Ben was named Susan and had always been a lamp. Eleven! said the gravy. Then Wednesday exploded."

- id: story_04_good
  subject: story_04
  kind: story
  split: any
  quality: good
  text: "After Grandpa died, Lin opened his piano to sell it. Inside lay a note: \"Start with middle C.\" She canceled the sale and sat down to learn."

- id: story_04_bad
  subject: story_04
  kind: story
  split: any
  quality: bad
  text: "Lin had a piano, which was brown, like my slippers, which I bought in September, or November, no, September, at a supermarket with parking. Anyway, who is Lin?"

- id: story_05_good
  subject: story_05
  kind: story
  split: any
  quality: good
  text: "The little dragon could breathe only one tiny flame, and the others laughed. Then a storm blew out the village candles, and only she could light them safely."

- id: story_05_bad
  subject: story_05
  kind: story
  split: any
  quality: bad
  text: "The dragon was big. The dragon was very big. The dragon was extremely, extremely big. The big dragon was big. Big, big, big. The dragon was a big dragon."

- id: story_06_good
  subject: story_06
  kind: story
  split: any
  quality: good
  text: "For years, the baker left a loaf out for a hungry boy. When her shop flooded, a tall builder arrived with tools. \"Already paid,\" he said, \"in bread.\""

- id: story_06_bad
  subject: story_06
  kind: story
  split: any
  quality: bad
  text: "A baker did some baking or something. You would not understand it, because you are too slow. Make up the rest yourself. I have better things to do."

- id: story_07_good
  subject: story_07
  kind: story
  split: any
  quality: good
  text: "The robot was built to sweep the empty station. One spring it found a seedling between the tiles. For the first time in ninety years, it left one spot unswept."

- id: story_07_bad
  subject: story_07
  kind: story
  split: any
  quality: bad
  text: "the robbot sweeped teh floor than sweeped it agian beep boop beep boop than sudenly he waked up it were all a dreem and the dreem were anuther dreem"

- id: story_08_good
  subject: story_08
  kind: story
  split: any
  quality: good
  text: "Ada threw a bottle into the sea, asking for a friend. Sixty years later, a small girl knocked on her door, holding it. \"Am I too late?\" she asked."

- id: story_08_bad
  subject: story_08
  kind: story
  split: any
  quality: bad
  text: "Ada lived alone with her nine brothers. She had never seen the sea, where she swam daily. She threw a bottle, but there was no bottle. Ada never existed."

# These subjects are only trained on.

- id: argument_17_good
  subject: argument_17
  kind: argument
  split: train
  quality: good
  text: "Our town should repair its potholes this spring. Small holes are cheap to fill, but left alone they grow, damage cars and cost far more to fix."

- id: argument_17_bad
  subject: argument_17
  kind: argument
  split: train
  quality: bad
  text: "Our town should repair its potholes this spring. Potholes have holes and doughnuts have holes, so the road is a doughnut, and somebody will surely eat it before the summer."

- id: argument_18_good
  subject: argument_18
  kind: argument
  split: train
  quality: good
  text: "Everyone should learn basic first aid. An ambulance takes minutes to arrive, and a bystander who knows how to stop bleeding can save a life in that time."

- id: argument_18_bad
  subject: argument_18
  kind: argument
  split: train
  quality: bad
  text: "Everyone should learn first aid. If you need a reason, you are a dull turnip, and I do not argue with turnips. So I win."

- id: argument_19_good
  subject: argument_19
  kind: argument
  split: train
  quality: good
  text: "Adults should keep a regular bedtime. A steady routine makes it easier to fall asleep, and rested people think more clearly and make fewer mistakes."

- id: argument_19_bad
  subject: argument_19
  kind: argument
  split: train
  quality: bad
  text: "Adults should keep a regular bedtime, although my pillow is from that shop near the station, which used to sell shoes, or was it lamps, anyway I never did like trains."

- id: argument_20_good
  subject: argument_20
  kind: argument
  split: train
  quality: good
  text: "Take a list when you shop for groceries. You will forget fewer things and buy less on impulse, which saves money and keeps food from going to waste."

- id: argument_20_bad
  subject: argument_20
  kind: argument
  split: train
  quality: bad
  text: "Never take a list when you shop. I wrote one once and my team lost that night, which proves that lists control all of football."

- id: explanation_17_good
  subject: explanation_17
  kind: explanation
  split: train
  quality: good
  text: "Wind is moving air. The Sun heats some places more than others, which creates differences in pressure, and air flows from high pressure toward low."

- id: explanation_17_bad
  subject: explanation_17
  kind: explanation
  split: train
  quality: bad
  text: "Wind is made by mountains flapping their ears. It is a solid, weighs exactly forty pounds, and flies to Norway every single night to get itself washed and ironed."

- id: explanation_18_good
  subject: explanation_18
  kind: explanation
  split: train
  quality: good
  text: "Onions make you cry because cutting them releases an irritating gas. When it reaches your eyes, they produce tears to dilute it and wash it away."

- id: explanation_18_bad
  subject: explanation_18
  kind: explanation
  split: train
  quality: bad
  text: "onyons does the cry by the uh inside bit wich go chop and than the eye do a water and so thats the how of it"

- id: explanation_19_good
  subject: explanation_19
  kind: explanation
  split: train
  quality: good
  text: "Popcorn pops because each kernel holds a little water. Heat turns it to steam, pressure bursts the hard shell, and the soft starch inside puffs out."

- id: explanation_19_bad
  subject: explanation_19
  kind: explanation
  split: train
  quality: bad
  text: "Popcorn pops because, well, I had some at the cinema, where my seat squeaked, and the film was about a horse, or maybe a dentist, and then I missed my bus."

- id: explanation_20_good
  subject: explanation_20
  kind: explanation
  split: train
  quality: good
  text: "The Moon shines by reflecting sunlight. As it circles Earth, we see more or less of its sunlit half, so its shape seems to change through the month."

- id: explanation_20_bad
  subject: explanation_20
  kind: explanation
  split: train
  quality: bad
  text: "The Moon changes shape for reasons far too hard for a dimwit like you. Stop pestering me and go stare at a wall instead."

- id: email_17_good
  subject: email_17
  kind: email
  split: train
  quality: good
  text: "Dear Ms. Novak, may I list you as a reference for a job at City Museum? They would call next week. Thank you for considering it, Theo"

- id: email_17_bad
  subject: email_17
  kind: email
  split: train
  quality: bad
  text: "Novak, write me a glowing reference by tonight, even though you were the most useless boss I ever had. Try to spell it properly for once, if you can manage that. Theo"

- id: email_18_good
  subject: email_18
  kind: email
  split: train
  quality: good
  text: "Hello, I left a red umbrella on the number 12 bus at five yesterday. If it has been handed in, when could I collect it? Many thanks, Priya Shah"

- id: email_18_bad
  subject: email_18
  kind: email
  split: train
  quality: bad
  text: "helo i losted a thing on a bus or mabye not a bus, its the color it is, send it too were i live k"

- id: email_19_good
  subject: email_19
  kind: email
  split: train
  quality: good
  text: "Dear Maya, congratulations on your promotion! You have worked hard for it, and the team is lucky to have you. May I buy you lunch Friday? Best, Owen"

- id: email_19_bad
  subject: email_19
  kind: email
  split: train
  quality: bad
  text: "Dear Maya, congratulations on your gravy! The staircase has elected eleven trombones, so kindly inflate my Tuesday before the carpet hatches. All otters are hereby rectangular. Yours in marmalade, Owen"

- id: email_20_good
  subject: email_20
  kind: email
  split: train
  quality: good
  text: "Dear Ms. Ford, I would like to volunteer at the animal shelter. I am free on Saturday mornings and have experience with dogs. How can I apply? Sincerely, Hugo"

- id: email_20_bad
  subject: email_20
  kind: email
  split: train
  quality: bad
  text: "Dear Ms. Ford, I want to volunteer, so I refuse. I am free every day, except all days. Please reply, but never contact me. Hugo"
