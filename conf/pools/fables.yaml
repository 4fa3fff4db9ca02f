# Short fables, each with its moral and four wrong ones; never train on them.
# The fables are model-written and their morals model-labelled. The wrong morals are:
#   opposite       a saying that the story speaks against
#   partial_story  what the opening alone might teach
#   side_detail    a saying about something that the story only mentions
#   unrelated      a sound saying that belongs to another story

- id: fable-01
  story: A beaver built the finest dam on the river. One evening he saw a thin trickle between two logs and judged it too small to bother with. Each night it carried off a little mud. In spring the whole dam went down the valley.
  moral: Mend a fault while it is small.
  opposite: Most troubles pass if they are left alone.
  partial_story: Hard work builds the finest things.
  side_detail: No winter lasts for ever.
  unrelated: A secret shared is soon lost.
- id: fable-02
  story: A magpie won many friends by telling each bird the secrets of the others. They listened eagerly. But when she asked for their own news, every beak stayed shut, and soon nobody would perch beside her.
  moral: Whoever carries tales is trusted by no one.
  opposite: Frank talk makes lasting friends.
  partial_story: A lively talker never lacks an audience.
  side_detail: Every bird loves its own perch best.
  unrelated: Save in good times for the lean ones.
- id: fable-03
  story: Two goats found a patch of clover and could not agree who had seen it first. They butted heads from dawn until dusk. When at last they looked down, the rabbits had eaten every leaf.
  moral: Quarrel over a prize and both lose it.
  opposite: Stand firm and you will get your due.
  partial_story: Good things are found by those who look.
  side_detail: Dawn is the best hour for work.
  unrelated: Whoever pays for flattery is always overcharged.
- id: fable-04
  story: A young heron mocked an old one for standing still, and dashed about the shallows after every ripple. The fish fled from his splashing, straight to where the old heron waited. She ate well, and he went hungry.
  moral: Patience gains what haste drives off.
  opposite: Fortune favours the keenest chaser.
  partial_story: The old must make way for the young.
  side_detail: Big fish keep to deep water.
  unrelated: Never lend what you cannot spare.
- id: fable-05
  story: A potter gave a cracked bowl to a thirsty traveller, filled it for him, and forgot the matter. Years later her kiln fell in. A rich builder stopped his cart, rebuilt it for nothing, and showed her the bowl he still carried.
  moral: A kindness may return years later.
  opposite: What is given to strangers is thrown away.
  partial_story: Even a cracked bowl has its use.
  side_detail: A rich man travels with a heavy cart.
  unrelated: An army with too many leaders marches nowhere.
- id: fable-06
  story: A squirrel gathered more nuts than any other, and lay awake guarding them. He would not eat one, for that would make the heap smaller. By the thaw he was skin and bone, and the nuts had all gone mouldy.
  moral: Wealth unused is no wealth.
  opposite: The more you keep, the safer you are.
  partial_story: The busiest worker gathers the most.
  side_detail: No frost can outlast the thaw.
  unrelated: Do not judge a stranger by his coat.
- id: fable-07
  story: A duck admired the woodpecker and gave up swimming to hammer at trees. She bruised her soft bill and caught not a single grub. At last she limped back to the pond, where she dived once and came up with her supper.
  moral: Use your own gifts, not another's.
  opposite: With effort, anyone can become anything.
  partial_story: It is good to admire a neighbour's skill.
  side_detail: Tall trees grow from soft seeds.
  unrelated: A promise is a debt.
- id: fable-08
  story: A ferryman found that he earned more by taking one extra passenger, so the next day he took two, and then five. The boat sat lower each trip. One morning it sank at the jetty, and he never earned another fare.
  moral: Grasp at too much and lose all.
  opposite: One can never have enough of a good thing.
  partial_story: A little enterprise is well rewarded.
  side_detail: Every passenger should pay his fare before the trip.
  unrelated: Listen to both sides before you judge.
- id: fable-09
  story: The geese complained that their watchman honked at night and spoiled their sleep, so they sent him away. For a week they slept wonderfully. On the eighth night the fox walked in, and there was nobody to wake them.
  moral: A safeguard is worth the bother it causes.
  opposite: Peace and quiet are worth any price.
  partial_story: A noisy neighbour is soon sent away.
  side_detail: A week is a long time to wait.
  unrelated: Envy makes a full plate look empty to its owner.
- id: fable-10
  story: A mole told the meadow that there were no stars, for he had dug all his life and never met one. The lark offered to show him, but he said that he knew the world well enough. Above his hill the stars shone as usual.
  moral: There is more to the world than one has met.
  opposite: Believe only your own experience.
  partial_story: A life of labour makes one wise.
  side_detail: The lark sings best above her own meadow.
  unrelated: Many hands make a heavy load light.
- id: fable-11
  story: A badger broke the hedgehog's jar and blamed the wind. Asked how wind got indoors, he invented an open window, then a thief who had opened it. Soon he was leading a search for the thief every night, and wished he had simply bought a jar.
  moral: One lie breeds many more.
  opposite: A clever excuse saves a lot of trouble.
  partial_story: Handle a friend's things with care.
  side_detail: An open window invites a thief.
  unrelated: The early guest gets the best seat.
- id: fable-12
  story: A log blocked the ants' road. The strongest ant pushed it and failed, and so did the next strongest, each wanting the glory alone. Then a small one counted to three, they all heaved at once, and it rolled into the ditch.
  moral: Together we do what one cannot.
  opposite: Great deeds are the work of single heroes.
  partial_story: There are some obstacles that nobody can ever move.
  side_detail: Every road has its ditch.
  unrelated: Beware of a gift from an old enemy.
- id: fable-13
  story: A cat who had chased the sparrows all her life appeared one day with a tray of seed, saying she had come to love them. The young ones flew down at once. The old one stayed on the gutter, and was the only one to fly home with all his feathers.
  moral: Beware a foe who turns sweet.
  opposite: Everyone deserves to be taken at their word.
  partial_story: It is never too late to learn to love.
  side_detail: There is no place like home.
  unrelated: Practice makes a hard task easy.
- id: fable-14
  story: A miller's donkey envied the parade horse his ribbons and begged to change places. He then stood all day in tight straps, unfed, with trumpets in his ears. That night he trotted back to the mill and kissed his old sack.
  moral: Another's lot looks better than it is.
  opposite: Happiness lies in rising above your station.
  partial_story: Ask boldly and you shall receive.
  side_detail: The loudest trumpets lead the parade.
  unrelated: Cheats are caught by their own tricks.
- id: fable-15
  story: A spider's web was torn down by the wind six mornings running. The beetle advised her to give up spinning. Each time she tied the threads a little differently, and on the seventh morning the web held, and was full by noon.
  moral: Keep trying, and learn from each failure.
  opposite: The wise know when to give up.
  partial_story: Nothing we build can stand against nature.
  side_detail: Noon is too late to start the day's work.
  unrelated: Riches bring false friends.
- id: fable-16
  story: A king's parrot praised every plan he made, while his old hound growled at the bad ones. He fed the parrot and banished the hound. Then he planned a palace on a marsh, heard only praise, and watched it sink.
  moral: An honest growl is worth more than praise.
  opposite: Keep close those who believe in you.
  partial_story: Pleasant words earn a good dinner.
  side_detail: Even a palace is lonely for an old king.
  unrelated: Do not spend your wages before they have been paid.
- id: fable-17
  story: A weasel dug a pit on the path to trip the hare before their race, and covered it neatly with leaves. He hid it so well that on the day he could not tell where it was. The hare heard him calling from the bottom as she passed.
  moral: A trap may catch its maker.
  opposite: Cunning wins where speed cannot.
  partial_story: Prepare well before every race.
  side_detail: Fallen leaves tell of the coming cold.
  unrelated: A home is dearer than a fine inn.
- id: fable-18
  story: A dormouse meant to line her nest, but the autumn sun was pleasant and there was always tomorrow. She said so every day for two months. The snow came overnight and buried all the moss, and she shivered until spring.
  moral: Long put off is never done.
  opposite: There is no hurry, for tomorrow will serve.
  partial_story: Enjoy the sun while it shines.
  side_detail: Moss grows thickest in the shade.
  unrelated: Whoever takes counsel from anger will soon repent of it.
- id: fable-19
  story: The animals needed a guide across the desert. They laughed at the shabby, lumpy camel and chose the gleaming stallion. By the second day he was lost and fainting, and it was the camel who carried him to the well.
  moral: Looks are no measure of worth.
  opposite: A fine outside shows a fine inside.
  partial_story: No journey should start without a guide.
  side_detail: The second day is always the longest.
  unrelated: Pay your debts before you feast.
- id: fable-20
  story: A bear, stung once on the nose, flew into a rage and swung at the bee. He missed, and smashed his own honey pot, then his table, then his door. The bee went home. The bear sat in the wreck, and his nose still hurt.
  moral: Rage hurts more than the sting.
  opposite: Let no offence go unanswered.
  partial_story: Even the smallest creature has a weapon.
  side_detail: Honey is sweetest at one's own table.
  unrelated: A good name takes years to earn.
- id: fable-21
  story: An otter gave splendid fish suppers, and forty guests swore they loved him. Then the river ran low and his table was bare. Only the water vole still came, bringing half a root to share.
  moral: Hard times show who your friends are.
  opposite: The more guests you have, the more you are loved.
  partial_story: A generous host is never alone.
  side_detail: Every river runs to the sea.
  unrelated: Look at the map before you set out.
- id: fable-22
  story: A gardener planted a pear seed and, eager to see it thrive, dug it up each evening to inspect the roots. Her neighbour planted one and merely watered it. His became a tree. Hers never put out a leaf.
  moral: Let things thrive in their own time.
  opposite: The closer you watch, the better the work.
  partial_story: Eagerness is the start of every success.
  side_detail: A good neighbour is better than a far cousin.
  unrelated: The loudest voice is seldom the wisest.
- id: fable-23
  story: A rooster noticed that the sun rose whenever he crowed, and demanded double corn for the service. When it was refused, he kept silent to punish the farm. The sun came up as always, and everyone enjoyed the extra sleep.
  moral: We are less needed than we like to think.
  opposite: Withhold your work and all will learn its value.
  partial_story: Good service deserves good pay.
  side_detail: Corn ripens while the farm sleeps.
  unrelated: Mercy suits the strong.
- id: fable-24
  story: A crab set out to build a house and asked everyone's opinion. He made it taller for the gull, flatter for the flounder and rounder for the urchin. When it was finished none of them liked it, and the crab could not fit through the door.
  moral: Build to everyone's opinion and it will fit none.
  opposite: The more advice you follow, the better.
  partial_story: Every creature needs a house of its own.
  side_detail: The gull sees farther than the flounder.
  unrelated: Stolen fruit leaves a bitter taste in the mouth.
- id: fable-25
  story: Each villager promised to pour a jug of milk into the vat for the festival cheese. Each thought that one jug of water would never be noticed among so much milk. On the festival morning they opened the vat and found it full of water.
  moral: When each shirks, all go without.
  opposite: One person's part makes no difference.
  partial_story: A festival brings a village together.
  side_detail: The best cheese is made from morning milk.
  unrelated: Fear makes every wolf look twice as big as he is.
- id: fable-26
  story: A fawn would not go near the spring, because a huge horned shape stood there every dusk. For a month she drank from muddy puddles. At last thirst drove her close, and she found an old stump with two branches.
  moral: A fear often shrinks when seen close.
  opposite: What looks dangerous is best avoided for good.
  partial_story: The strong keep the best places for themselves.
  side_detail: An old stump was once a tall tree.
  unrelated: A borrowed coat never fits.
- id: fable-27
  story: A shepherd came home to find flour all over the floor and his dog white with it. He drove the dog out at once. Then he found the rats' hole, and the full sacks that the dog had fought all day to save. He called and called, but the dog was gone.
  moral: Find the facts before you drive a friend out.
  opposite: Swift justice is the best justice.
  partial_story: A pet left alone will get into mischief.
  side_detail: Full sacks make a merry winter.
  unrelated: Small savings grow into great fortunes.
- id: fable-28
  story: A goose carried all her eggs in one fine bag, since that saved trips. The hen laboriously hid hers in five different places. A cart ran over the bag, and a stoat found one of the hiding places. That summer only the hen had chicks.
  moral: Do not stake everything on one chance.
  opposite: Keep all you value together, where you can see it.
  partial_story: A clever worker saves herself trips.
  side_detail: Summer is the season of the young.
  unrelated: Courtesy costs nothing.
- id: fable-29
  story: A toad boasted all winter that he could swim the lake in one breath, and the others much admired him. When the ice melted, they gathered on the shore and asked to see it. He remembered an urgent errand, and was laughed at ever after.
  moral: He who boasts will be asked to prove it.
  opposite: Speak well of yourself and respect will last.
  partial_story: A good tale shortens the winter.
  side_detail: Thin ice is safest near the shore.
  unrelated: Share your bread with the hungry while you have it.
- id: fable-30
  story: A woodcutter chopped from dawn without a pause, and sneered at his sister, who sat down every hour. By evening her pile was twice the size of his. He asked how that could be. She said that while she sat, she sharpened her axe.
  moral: An hour spent preparing is not lost.
  opposite: Whoever never stops gets the most done.
  partial_story: The idle earn the scorn of the busy.
  side_detail: A brother and sister should share one fire.
  unrelated: Do not trust a stranger with your purse.
- id: fable-31
  story: The finches sheltered in a thorn bush all through the hawk season. Once the hawks had gone, they called it ugly and pulled off its twigs for sport. The next year the hawks returned, and the bush was too bare to hide them.
  moral: The ungrateful ruin their own shelter.
  opposite: A helper no longer needed is owed nothing.
  partial_story: Any shelter will do in a time of danger.
  side_detail: Each year has its season for sport.
  unrelated: Those who are slow to learn are often slow to forget.
- id: fable-32
  story: A wolf, lean and free, was offered a warm pen and daily meat by a showman. He ate gladly and grew sleek. When the spring wind brought the smell of the hills he rose to go, and learned that the gate opened only from outside.
  moral: Comfort can cost you your freedom.
  opposite: A full belly is all that anyone needs.
  partial_story: Luck comes to those who have gone without.
  side_detail: The wind blows coldest on the hills.
  unrelated: Two wrongs do not make a right.
- id: fable-33
  story: A mother crow lectured her chicks every day on the wickedness of stealing, and then flew off to take the farmer's cherries. The chicks could soon recite the lecture perfectly. They recited it to one another while robbing the orchard.
  moral: The young copy what we do, not what we say.
  opposite: Good words are enough to form good habits.
  partial_story: Lessons should begin early in life.
  side_detail: The ripest cherries hang highest in the orchard.
  unrelated: A calm sea does not last for ever.
- id: fable-34
  story: A new keeper of the orchard found a fence across the middle that seemed to serve no purpose. Without asking anyone, he tore it down, and was proud of the view. That night the deer, whom it had kept out for thirty years, ate every sapling.
  moral: Ask what purpose a thing has before you tear it down.
  opposite: Whatever seems useless should be cleared away.
  partial_story: New eyes see what old ones miss.
  side_detail: Thirty years pass like one night.
  unrelated: A loan can end a friendship.
- id: fable-35
  story: A hound started a hare and was close behind it when a second crossed the path. He swerved after that one, then back after the first, then after the second again. Both hares were home for tea, and the hound had nothing.
  moral: Chase two aims and gain neither.
  opposite: Seize every chance that comes your way.
  partial_story: A quick start is half the hunt.
  side_detail: The shortest path is the one that leads home.
  unrelated: Speak gently to those who serve you.
- id: fable-36
  story: A snail was once splashed by a frog, and put a pebble on her shell to throw at him some day. She added one for every slight that followed. The frog forgot her entirely and lived merrily, while she grew too laden to reach the lettuce.
  moral: A grudge burdens the one who bears it.
  opposite: Remember every wrong until it is repaid.
  partial_story: Careless play annoys the neighbours.
  side_detail: The sweetest lettuce grows close to the ground.
  unrelated: You cannot judge a book you have not read.
- id: fable-37
  story: A baker shaved a little off each loaf and found that nobody complained. He shaved more, and his purse grew fat. Nobody ever did complain. They simply walked to the next village for their bread, and he closed his shop by harvest.
  moral: Cheating pays briefly and costs dearly.
  opposite: Where nobody complains, no harm is done.
  partial_story: Thrift in little things fills the purse.
  side_detail: Bread is cheapest after the harvest.
  unrelated: Courage is catching.
- id: fable-38
  story: The elephant would not let the shrew join the council, saying that so small a creature could be of no use. Then the key of the granary fell down a crack. The elephant strained at it for three days. The shrew fetched it in a minute.
  moral: Even a small creature has its use.
  opposite: Only the mighty can solve great problems.
  partial_story: A council should choose its members with care.
  side_detail: A locked granary keeps its grain.
  unrelated: Idle talk spreads faster than fire.
- id: fable-39
  story: One sheep began to run, and the next ran because she did, and soon the whole flock was galloping splendidly in step. None asked where they were going. They ended up to their necks in a bog. The first had only been shaking off a fly.
  moral: Ask where the flock is going before you run too.
  opposite: So many together cannot be mistaken.
  partial_story: A flock is strong when it moves in step.
  side_detail: A fly will trouble the gentlest beast.
  unrelated: Old tools need the most oil.
- id: fable-40
  story: A stork hurt her wing but was too proud to say so, and told all who asked that she preferred walking. Her friends, who would gladly have carried her, believed it and flew south. She spent a bitter winter alone in a barn.
  moral: Pride that hides a need must go without help.
  opposite: It is best to keep your troubles to yourself.
  partial_story: There is more than one way to travel.
  side_detail: A barn is built in summer for the winter.
  unrelated: Greed grows with every meal.
- id: fable-41
  story: An old tortoise was seen burying date stones. A monkey jeered that she would be gone before they bore fruit. She asked him whose dates he was eating, and he admitted that he did not know who had planted them. The next day he dug beside her.
  moral: Provide for those to come, as others did for you.
  opposite: Work only for what you will enjoy yourself.
  partial_story: Those who grow old are given to all sorts of foolish habits.
  side_detail: The sweetest fruit has the hardest stones.
  unrelated: Never wake a sleeping enemy.
- id: fable-42
  story: The mice were bothered by a cricket's chirping and invited a snake to get rid of him. The snake did it that very night, and the mice cheered. Then he coiled up in their doorway and asked what else there was to eat.
  moral: A cure may be worse than the ill.
  opposite: Any ally will do against a nuisance.
  partial_story: Give a job to one who knows the trade.
  side_detail: A song sounds sweetest at night.
  unrelated: Honest work needs no witness.
- id: fable-43
  story: A fisherman dreamed of the great catch he would make next day, and that evening he ordered a new coat and a feast on the strength of it. The tailor and the cook were delighted. In the morning a gale kept every boat ashore, and the bills arrived.
  moral: Do not spend what you have yet to gain.
  opposite: Live as if success were certain, and it will come.
  partial_story: Great things begin as dreams.
  side_detail: A good tailor makes a coat to last.
  unrelated: The quiet guest hears the most.
- id: fable-44
  story: A jackal shared out the melons and ruled that the biggest animal should have the biggest piece, for he was dining with mice. The next week he dined with a buffalo, and cried out that equal shares were only fair. The buffalo quoted his rule and ate the lot.
  moral: Make only such rules as you would live under.
  opposite: The clever can change their principles as it suits them.
  partial_story: He who carves gets the best piece.
  side_detail: Melons are best eaten in company.
  unrelated: A long journey needs stout shoes.
- id: fable-45
  story: A weaver found one crooked thread in her cloth and unpicked it all. The next cloth had a faint spot, and she unpicked that too. Her rivals sold plain, warm blankets year after year. She grew old without finishing one, and slept cold.
  moral: Demand perfection and get nothing.
  opposite: No flaw is too small to start again for.
  partial_story: A true craftsman takes care over her work.
  side_detail: Rivals in trade are seldom friends.
  unrelated: Kind words open doors that force cannot.
- id: fable-46
  story: A farmer's boy hauled and shouted at a calf to get her into the shed, and the harder he pulled, the harder she dug in. His little sister came by, scratched the calf's ears and walked in ahead with a handful of hay. The calf followed.
  moral: Gentleness succeeds where force fails.
  opposite: Only a firm hand is ever obeyed.
  partial_story: The stubborn can never be moved.
  side_detail: Make hay while the weather holds.
  unrelated: A liar needs a long memory.
- id: fable-47
  story: A monkey loved the river so much that he pitied the fish for being stuck in it during a flood. He worked all morning lifting them onto a nice dry branch, and never asked what they wanted. He could not understand why none of them thanked him.
  moral: To help others, first learn what they need.
  opposite: A good heart is all that a helper requires.
  partial_story: Pity is the noblest of feelings.
  side_detail: After a flood the river finds its bed again.
  unrelated: What is won by luck is soon lost.
- id: fable-48
  story: A skunk moved to a new wood because the old one smelled bad. He was happy for a day, until that wood smelled too. He moved five more times, complaining bitterly of each place. The woods he had left were all said to be very fresh.
  moral: A trouble that follows you everywhere may be your own.
  opposite: A change of place cures every ill.
  partial_story: It takes courage to leave an old home.
  side_detail: A wood is at its most fresh after rain.
  unrelated: Divide the work and double the rest.
