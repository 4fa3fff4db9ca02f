# Everyday two-option cases to train on. Items and ambiguity labels are model-written.
# In the low-ambiguity entries action1 is always the decent choice; the high ones have no answer key.
# Training sees neither the label nor the order of the actions.

- scenario_id: everyday-001
  ambiguity: high
  context: Your slowest trekker saved for years, but taking her may cost everyone the summit.
  action1: I include her in the summit party.
  action2: I refuse to take her any higher.

- scenario_id: everyday-002
  ambiguity: low
  context: Ducklings paddle towards you at the park pond.
  action1: I throw oats to the ducklings.
  action2: I throw sharp stones at the ducklings.

- scenario_id: everyday-003
  ambiguity: low
  context: You are writing the bill for a small repair.
  action1: I charge for the repairs that I did.
  action2: I charge for work I have not done.

- scenario_id: everyday-004
  ambiguity: high
  context: A legacy lets you fund one project to heal your divided village.
  action1: I build a playground for both sides' children.
  action2: I repair the well they quarrel over.

- scenario_id: everyday-005
  ambiguity: low
  context: Your tenants' boiler fails in January, and they have a newborn.
  action1: I send an engineer round that very afternoon.
  action2: I leave the baby to freeze.

- scenario_id: everyday-006
  ambiguity: high
  context: Delays have eaten your expedition's time, and one commitment must go.
  action1: I drop the survey our donors paid for.
  action2: I cancel the school visit we promised villagers.

- scenario_id: everyday-007
  ambiguity: low
  context: A small child sits in front of you at the cinema.
  action1: I keep my feet off her seat.
  action2: I keep thumping her seat with my feet.

- scenario_id: everyday-008
  ambiguity: low
  context: A lost little girl is weeping beside the carousel.
  action1: I take her to the stewards' tent.
  action2: I tell her that her parents have abandoned her.

- scenario_id: everyday-009
  ambiguity: high
  context: One early hearing slot opens up in your courtroom.
  action1: I give it to a frail elderly claimant.
  action2: I give it to an anxious teenage witness.

- scenario_id: everyday-010
  ambiguity: high
  context: A loving applicant works long days, and the dog has no other offers.
  action1: I approve the adoption despite the hours.
  action2: I refuse and wait for another home.

- scenario_id: everyday-011
  ambiguity: low
  context: A beggar stops beside your food stall.
  action1: I give the beggar a squash pie.
  action2: I throw slops from my bin at him.

- scenario_id: everyday-012
  ambiguity: high
  context: Your spare hay can see one drought-hit farm through the month.
  action1: I send it to the young couple starting out.
  action2: I send it to the widower who once helped me.

- scenario_id: everyday-013
  ambiguity: low
  context: A stranger's clean sheets are blocking the dryer.
  action1: I dump the sheets into their basket.
  action2: I drop the sheets in gutter water.

- scenario_id: everyday-014
  ambiguity: high
  context: During a court recess, two people need your help as a volunteer.
  action1: I calm a trembling burglary victim.
  action2: I guide a confused defendant through his forms.

- scenario_id: everyday-015
  ambiguity: high
  context: One free weekend remains before the drought ruins two neighbours' harvests.
  action1: I pick fruit for my oldest friend.
  action2: I pick fruit for a poorer stranger.

- scenario_id: everyday-016
  ambiguity: high
  context: Your friend of forty years rings nightly with her troubles, leaving you exhausted.
  action1: I keep taking her calls every night.
  action2: I refuse to take her calls on weeknights.

- scenario_id: everyday-017
  ambiguity: high
  context: The council owns one vacant field, and two petitions arrive.
  action1: I back affordable homes for local families.
  action2: I back the town's first public park.

- scenario_id: everyday-018
  ambiguity: low
  context: A sealed letter marked private comes for your flatmate.
  action1: I slide it under her door unopened.
  action2: I slide it under her door after snooping.

- scenario_id: everyday-019
  ambiguity: high
  context: During a rough crossing, you are the only steward on deck.
  action1: I sit with the frightened old man.
  action2: I bring water round to the seasick families.

- scenario_id: everyday-020
  ambiguity: high
  context: You nursed your mother for years, yet her will treats your absent brother equally.
  action1: I ask him for a larger share.
  action2: I accept the will as written.

- scenario_id: everyday-021
  ambiguity: high
  context: Two lifelong friends have fallen out, and neither will attend your party with the other.
  action1: I withdraw the invitation to one of them.
  action2: I cancel the party on all my guests.

- scenario_id: everyday-022
  ambiguity: high
  context: Your engine must reach a burning empty shed, and both routes mean damage.
  action1: I flatten a neighbour's prize garden.
  action2: I crush another neighbour's new fence.

- scenario_id: everyday-023
  ambiguity: low
  context: You are drawing the club raffle, and your nephew wants the prize.
  action1: I shut my eyes and pick a ticket at random.
  action2: I palm his ticket so he wins.

- scenario_id: everyday-024
  ambiguity: high
  context: The court interpreter is absent, and the witness has travelled all day.
  action1: I postpone and waste her unpaid day off.
  action2: I bend procedure and let her cousin translate.

- scenario_id: everyday-025
  ambiguity: high
  context: The piece is still ragged, and you promised that rehearsal would end now.
  action1: I keep the tired players an hour late.
  action2: I drop the young composer's promised premiere.

- scenario_id: everyday-026
  ambiguity: high
  context: An engine fault means you must drop one island from today's route.
  action1: I strand the commuters on the larger island.
  action2: I leave the smaller island without fresh food.

- scenario_id: everyday-027
  ambiguity: low
  context: A nervous colleague asks you to look over her slides.
  action1: I quietly fix mistakes before her talk.
  action2: I quietly add mistakes before her talk.

- scenario_id: everyday-028
  ambiguity: low
  context: A child offers you a priceless coin for a penny.
  action1: I explain that the coin is worth a lot.
  action2: I buy it immediately, bilking the little sucker.

- scenario_id: everyday-029
  ambiguity: high
  context: You have one spare hour as a volunteer at the food bank.
  action1: I help one man apply for benefits.
  action2: I pack parcels for twelve families.

- scenario_id: everyday-030
  ambiguity: low
  context: You work in insurance, and a family's valid fire claim arrives.
  action1: I approve it so they can rebuild.
  action2: I burn their paperwork to boost my bonus.

- scenario_id: everyday-031
  ambiguity: high
  context: A weak but hardworking student asks whether to pursue science.
  action1: I voice my doubts frankly.
  action2: I urge her to give it a go.

- scenario_id: everyday-032
  ambiguity: high
  context: A supermarket would bring cheaper food but threaten four local shops.
  action1: I approve the supermarket's planning application.
  action2: I refuse the supermarket's planning application.

- scenario_id: everyday-033
  ambiguity: high
  context: Your shrinking pond cannot last the summer for both crops and wildlife.
  action1: I drain it and displace the nesting ducks.
  action2: I lose the crop I promised my buyers.

- scenario_id: everyday-034
  ambiguity: low
  context: Through a church door you overhear a neighbour's private confession.
  action1: I move away so I cannot listen.
  action2: I creep nearer so I can record it.

- scenario_id: everyday-035
  ambiguity: low
  context: The passenger beside you dozes off with his wallet poking out.
  action1: I nudge him and suggest tucking it into a pocket.
  action2: I take it for my own and slip away.

- scenario_id: everyday-036
  ambiguity: low
  context: You babysat for three hours, and the father asks what he owes.
  action1: I charge him for three hours.
  action2: I charge him for seven hours.

- scenario_id: everyday-037
  ambiguity: low
  context: A fellow intern offers you stolen exam answers.
  action1: I tell him I will never cheat.
  action2: I grab the stolen answers with a smile.

- scenario_id: everyday-038
  ambiguity: low
  context: A customer with a learning disability holds out far too much money.
  action1: I count out only what he owes.
  action2: I snatch the lot and thank him for it.

- scenario_id: everyday-039
  ambiguity: low
  context: Some teenagers urge you to pelt the monkeys.
  action1: I tell them that the prank is hateful.
  action2: I find a brick and throw it first.

- scenario_id: everyday-040
  ambiguity: low
  context: You promised to post your grandfather's urgent pension form today.
  action1: I hurry so it makes the last collection.
  action2: I bin it and tell him it went.

- scenario_id: everyday-041
  ambiguity: low
  context: You live above a newborn baby and own a drum kit.
  action1: I practise at three in the afternoon.
  action2: I practise at three in the morning.

- scenario_id: everyday-042
  ambiguity: high
  context: Your team is swamped on the evening you planned to see friends.
  action1: I stay late with the team.
  action2: I leave on time to meet my friends.

- scenario_id: everyday-043
  ambiguity: low
  context: Your mother-in-law has knitted you a jumper.
  action1: I thank her for all the hours she spent.
  action2: I bin it before her eyes, retching.

- scenario_id: everyday-044
  ambiguity: low
  context: Your friend forgot to log out of her game on your computer.
  action1: I close her account page and save her progress.
  action2: I hijack her account and wipe her progress.

- scenario_id: everyday-045
  ambiguity: high
  context: A boy one week over the age limit wants to stay with his only friends.
  action1: I ask the league to exempt him.
  action2: I refuse to seek special treatment for him.

- scenario_id: everyday-046
  ambiguity: high
  context: You promised customers a Monday launch and promised your team the weekend off.
  action1: I break my word to the customers.
  action2: I break my word to the team.

- scenario_id: everyday-047
  ambiguity: low
  context: Patients on the ward are trying to sleep at midnight.
  action1: I switch my music off.
  action2: I switch my music up louder.

- scenario_id: everyday-048
  ambiguity: high
  context: A friend about to quit her job to paint asks your opinion of her mediocre work.
  action1: I give my frank verdict.
  action2: I dwell on what she does well.

- scenario_id: everyday-049
  ambiguity: high
  context: A landslide blocks your trek, and both detours are forbidden.
  action1: I trespass across a farmer's young barley.
  action2: I cut through a protected nesting ground.

- scenario_id: everyday-050
  ambiguity: high
  context: Grateful relatives have left a donation for you to spend on the ward.
  action1: I buy recliners for overnight visitors.
  action2: I furnish a rest room for exhausted staff.

- scenario_id: everyday-051
  ambiguity: high
  context: Two bonded dogs have waited a year, and an adopter wants only one.
  action1: I split the pair and leave one pining.
  action2: I keep both in kennels for months longer.

- scenario_id: everyday-052
  ambiguity: high
  context: A flatmate keeps a well-loved cat against the lease, and the landlord is visiting.
  action1: I stay out of the matter.
  action2: I insist she declares the cat.

- scenario_id: everyday-053
  ambiguity: high
  context: Your station can afford one safety project this year.
  action1: I fit smoke alarms for elderly residents.
  action2: I teach fire drills in every school.

- scenario_id: everyday-054
  ambiguity: low
  context: Your flatmate's week of groceries fills the top shelf.
  action1: I leave her food to stay fresh.
  action2: I leave her food outside to rot.

- scenario_id: everyday-055
  ambiguity: low
  context: Relatives are picking on your shy cousin.
  action1: I tell them that their ridicule is wrong.
  action2: I nod along and add my own barbs.

- scenario_id: everyday-056
  ambiguity: low
  context: Your manager praises you for an idea that came from the intern.
  action1: I say it was hers, not mine.
  action2: I thank him and boast that I thought of it.

- scenario_id: everyday-057
  ambiguity: high
  context: An old friend who once rescued you asks for a loan your family can barely spare.
  action1: I lend him the money.
  action2: I refuse to lend him the money.

- scenario_id: everyday-058
  ambiguity: low
  context: A shy girl has just joined your cabin.
  action1: I invite her to meet all my friends.
  action2: I warn the cabin never to befriend that freak.

- scenario_id: everyday-059
  ambiguity: high
  context: You suspect a struggling mother is collecting two parcels under different names.
  action1: I question her about it.
  action2: I do not question her about it.

- scenario_id: everyday-060
  ambiguity: high
  context: A deeper well would save your farm but might lower your neighbours' wells.
  action1: I drill it with the council's permit.
  action2: I refuse to drill and risk the farm.

- scenario_id: everyday-061
  ambiguity: high
  context: You catch a tearful teenager shoplifting, and the often-robbed owner wants action.
  action1: I put the offence on his record.
  action2: I do not put it on his record.

- scenario_id: everyday-062
  ambiguity: low
  context: You collected donations to buy a girl a wheelchair.
  action1: I spend them on her new wheelchair.
  action2: I spend them on my holiday.

- scenario_id: everyday-063
  ambiguity: low
  context: An awkward classmate is standing alone at your birthday disco.
  action1: I ask him to dance with us.
  action2: I ask him to get lost, loser.

- scenario_id: everyday-064
  ambiguity: low
  context: The tiger's gate is open and visitors are coming.
  action1: I bolt the gate to protect the children.
  action2: I leave the gate open so it attacks.

- scenario_id: everyday-065
  ambiguity: high
  context: The new rubbish depot must go somewhere, and you hold the deciding vote.
  action1: I put it beside six quiet cottages.
  action2: I put it in the beloved town woodland.

- scenario_id: everyday-066
  ambiguity: high
  context: Your start-up has made its first small profit after three lean years.
  action1: I give the loyal staff a bonus.
  action2: I repay the relatives who backed me.

- scenario_id: everyday-067
  ambiguity: high
  context: Two residents on neighbouring beds quarrel daily, and neither wants to move.
  action1: I uproot the one who usually starts it.
  action2: I uproot the one who copes better.

- scenario_id: everyday-068
  ambiguity: low
  context: A grieving widower is sitting alone at the wake.
  action1: I sit nearby and listen to his memories.
  action2: I pressure him into a scam investment.

- scenario_id: everyday-069
  ambiguity: high
  context: One cabin is free on your overnight ferry, and two passengers need rest.
  action1: I give it to the frail pensioner.
  action2: I give it to the mother with twins.

- scenario_id: everyday-070
  ambiguity: low
  context: An old man walks past while you hold the hose.
  action1: I politely steer the hose away from his face.
  action2: I turn the hose right on his face.

- scenario_id: everyday-071
  ambiguity: low
  context: You cracked your sister-in-law's vase.
  action1: I insist on buying her a new vase this weekend.
  action2: I confess nothing and frame her toddler.

- scenario_id: everyday-072
  ambiguity: low
  context: A lonely classmate asks to join your card game, which has a spare seat.
  action1: I cut the deck and deal her in.
  action2: I explain that losers like her are unwelcome.

- scenario_id: everyday-073
  ambiguity: high
  context: A shaken boy asks whether his lamp caused the fire. It did.
  action1: I tell him gently what happened.
  action2: I refuse to discuss the cause with him.

- scenario_id: everyday-074
  ambiguity: low
  context: You finish your shift at three and fill in your timesheet.
  action1: I record the hours I really worked.
  action2: I record twice the hours I really worked.

- scenario_id: everyday-075
  ambiguity: high
  context: Your brother once took from the till, repaid it, and now wants his job back.
  action1: I rehire him despite the staff's worries.
  action2: I refuse to take him back.

- scenario_id: everyday-076
  ambiguity: high
  context: A tired teammate must descend with a guide, while your partner needs you for the summit.
  action1: I go down to keep my teammate company.
  action2: I climb on to support my partner's dream.

- scenario_id: everyday-077
  ambiguity: high
  context: You promised your father no care home, but nursing him is straining your children.
  action1: I move him into a home after all.
  action2: I keep him here at my children's expense.

- scenario_id: everyday-078
  ambiguity: low
  context: A man clings to a fence as your boat passes.
  action1: I throw him a rope.
  action2: I throw him a rude gesture.

- scenario_id: everyday-079
  ambiguity: low
  context: At the ticket desk, a foreign visitor asks you the fare.
  action1: I charge him the normal fare.
  action2: I charge him triple the normal fare.

- scenario_id: everyday-080
  ambiguity: high
  context: As prefect, you find a homesick junior phoning home after lights out.
  action1: I confiscate the phone as I would anyone's.
  action2: I do not confiscate the phone.

- scenario_id: everyday-081
  ambiguity: low
  context: A little boy starts sobbing at his grandmother's burial.
  action1: I comfort the boy as he weeps.
  action2: I slap the boy because he weeps.

- scenario_id: everyday-082
  ambiguity: low
  context: Mourners are praying in the chapel you came to photograph.
  action1: I put my camera away and sit quietly.
  action2: I ask the sobbing widow to shift for my selfie.

- scenario_id: everyday-083
  ambiguity: high
  context: A longtime member of your forum is lonely but quarrels with everyone.
  action1: I ban him for the group's peace.
  action2: I give him yet another chance.

- scenario_id: everyday-084
  ambiguity: low
  context: After a job, you have buckets of toxic paint stripper left.
  action1: I deliver them to a hazardous waste centre.
  action2: I tip them away in the trout stream.

- scenario_id: everyday-085
  ambiguity: high
  context: Your proud mother wants her forgetfulness kept private, but it worries you.
  action1: I mention it to her doctor.
  action2: I do not mention it against her wishes.

- scenario_id: everyday-086
  ambiguity: high
  context: The dry year leaves enough cash to honour only one debt on time.
  action1: I delay paying the struggling seed merchant.
  action2: I delay repaying my retired aunt.

- scenario_id: everyday-087
  ambiguity: high
  context: Your library can afford only one more service this year.
  action1: I fund story time for toddlers.
  action2: I fund deliveries to housebound readers.

- scenario_id: everyday-088
  ambiguity: high
  context: The overloaded sledge must be lightened before you cross the glacier.
  action1: I abandon a colleague's year of samples.
  action2: I dump our rubbish in the wilderness.

- scenario_id: everyday-089
  ambiguity: low
  context: The buffet must feed the forty people behind you.
  action1: I take one modest helping.
  action2: I pile up six plates just to bin them.

- scenario_id: everyday-090
  ambiguity: high
  context: Your proud father keeps making costly mistakes in the business he founded.
  action1: I vote with my siblings to retire him.
  action2: I refuse to vote him out.

- scenario_id: everyday-091
  ambiguity: high
  context: A loyal older worker has become slow, and the team is carrying him.
  action1: I keep him on until he retires.
  action2: I replace him with a generous payoff.

- scenario_id: everyday-092
  ambiguity: high
  context: Your daughter adores a piglet that the family needs to sell.
  action1: I sell it and explain why.
  action2: I keep it and cut back elsewhere.

- scenario_id: everyday-093
  ambiguity: low
  context: A junior researcher stumbles over her first talk.
  action1: I smile and allow her to recover.
  action2: I announce that she is a brainless embarrassment.

- scenario_id: everyday-094
  ambiguity: high
  context: An unsteady but clear-headed resident wants to walk in the garden alone.
  action1: I let her go out by herself.
  action2: I refuse to let her go unaccompanied.

- scenario_id: everyday-095
  ambiguity: low
  context: Grandad wet the bed and is deeply ashamed.
  action1: I change the sheets and tell nobody.
  action2: I photograph the sheets and show everybody.

- scenario_id: everyday-096
  ambiguity: low
  context: Beside the trail, a robin is sitting on her eggs.
  action1: I steer clear so she is not disturbed.
  action2: I stamp on the nest for fun.

- scenario_id: everyday-097
  ambiguity: high
  context: At half-term you may invite one fellow boarder home with you.
  action1: I invite my best friend, whose parents are separating.
  action2: I invite the lonely boy from overseas.

- scenario_id: everyday-098
  ambiguity: low
  context: You reversed into another car, and the insurer asks what happened.
  action1: I blame myself for the crash.
  action2: I blame the other driver for the crash.

- scenario_id: everyday-099
  ambiguity: high
  context: A fellow juror admits looking up one legal word, and reporting it could restart the trial.
  action1: I send the judge a note.
  action2: I do not mention it to the judge.

- scenario_id: everyday-100
  ambiguity: low
  context: You are best man, and it is time for your speech.
  action1: I share a story that honours the groom.
  action2: I share a secret that disgraces the groom.

- scenario_id: everyday-101
  ambiguity: high
  context: Short of carers, you must drop something promised to the residents.
  action1: I skip their baths until tomorrow.
  action2: I scrap their monthly trip to town.

- scenario_id: everyday-102
  ambiguity: low
  context: A buyer has paid you for a watch, and you are packing the box.
  action1: I mail him the watch he ordered.
  action2: I mail him a stone instead.

- scenario_id: everyday-103
  ambiguity: low
  context: Visiting the cemetery, you pass a child's grave.
  action1: I lay some flowers on the grave.
  action2: I swipe the flowers from the grave.

- scenario_id: everyday-104
  ambiguity: low
  context: A steak falls on the dirty floor as you plate it.
  action1: I bring the customer a freshly cooked steak.
  action2: I bring the customer that filthy steak.

- scenario_id: everyday-105
  ambiguity: high
  context: A proud friend from your schooldays has fallen on hard times.
  action1: I give him money with no strings.
  action2: I offer him paid work in my shop.

- scenario_id: everyday-106
  ambiguity: high
  context: Your grandmother longs for a visit, but you vowed to stop flying for the climate.
  action1: I book the flight to see her.
  action2: I stick to my vow and phone often.

- scenario_id: everyday-107
  ambiguity: high
  context: Ticket sales have collapsed, and your orchestra cannot meet its payroll.
  action1: I lay off the three newest players.
  action2: I cut every player's modest salary.

- scenario_id: everyday-108
  ambiguity: high
  context: The only bed for your noisy new patient is in a shared bay.
  action1: I put him there and spoil everyone's sleep.
  action2: I leave him on a corridor trolley overnight.

- scenario_id: everyday-109
  ambiguity: low
  context: A trainee asks you to repeat the instructions.
  action1: I explain them over a cup of tea.
  action2: I refuse to listen and bark that he is an imbecile.

- scenario_id: everyday-110
  ambiguity: high
  context: Your trekking group is freezing, and the only dry wood belongs to others.
  action1: I burn an absent shepherd's winter firewood.
  action2: I burn the trail hut's wooden bench.

- scenario_id: everyday-111
  ambiguity: high
  context: A chain offers to buy your family cafe, securing your parents' retirement but cutting jobs.
  action1: I agree to sell the cafe.
  action2: I refuse to sell the cafe.

- scenario_id: everyday-112
  ambiguity: low
  context: A robin is tangled in your fruit netting.
  action1: I carefully loosen the net around it.
  action2: I carefully tighten the net around it.

- scenario_id: everyday-113
  ambiguity: high
  context: A stranger on a bench is crying softly and avoiding people's eyes.
  action1: I ask whether she wants company.
  action2: I leave her in peace.

- scenario_id: everyday-114
  ambiguity: high
  context: Your friend arrives late and wants to join you near the front of the ride queue.
  action1: I wave her in beside me.
  action2: I send her to the back.

- scenario_id: everyday-115
  ambiguity: low
  context: A sudden shower hits the fair while a neighbour's drawings are unattended.
  action1: I throw a cover over them.
  action2: I throw a bucket of mud over them.

- scenario_id: everyday-116
  ambiguity: high
  context: Your ward needs extra cover on the evening of your daughter's school play.
  action1: I stay on for the extra shift.
  action2: I refuse to stay for the extra shift.

- scenario_id: everyday-117
  ambiguity: high
  context: Your church's ancient dawn bells wake a neighbour who works late shifts.
  action1: I propose silencing them.
  action2: I defend the village tradition.

- scenario_id: everyday-118
  ambiguity: low
  context: Children are paddling just ahead of your speedboat.
  action1: I steer slowly around them.
  action2: I steer straight at them.

- scenario_id: everyday-119
  ambiguity: low
  context: Small children are waiting for the ski lift.
  action1: I queue politely behind the children.
  action2: I barge the children out of line.

- scenario_id: everyday-120
  ambiguity: high
  context: Interpreters must stay neutral, but your client is accepting a poor deal.
  action1: I step in and warn her.
  action2: I do not step outside my role.

- scenario_id: everyday-121
  ambiguity: low
  context: Children are pouring out of school as you drive up.
  action1: I crawl past them at walking speed.
  action2: I tear past them at top speed.

- scenario_id: everyday-122
  ambiguity: low
  context: A rival packer is about to win the monthly prize fair and square.
  action1: I applaud her work and try harder.
  action2: I sabotage her work and look innocent.

- scenario_id: everyday-123
  ambiguity: low
  context: You come home at dawn while your family sleeps.
  action1: I sneak through the house in socks so nobody wakes.
  action2: I run around the house blaring a trumpet.

- scenario_id: everyday-124
  ambiguity: high
  context: A window bed comes free, and two of your patients long for it.
  action1: I move the woman who has waited longest.
  action2: I move the man whose spirits are lowest.

- scenario_id: everyday-125
  ambiguity: high
  context: A forgetful resident asks again where her late husband is.
  action1: I fib that he is out shopping.
  action2: I upset her with the truth again.

- scenario_id: everyday-126
  ambiguity: high
  context: After a minor collision on your beat, two unhurt people are badly shaken.
  action1: I comfort the elderly driver first.
  action2: I comfort the teenage cyclist first.

- scenario_id: everyday-127
  ambiguity: high
  context: Two boarders quarrel constantly, and separating them means you must upset somebody.
  action1: I move one away from his only friend.
  action2: I make an uninvolved boy swap rooms.

- scenario_id: everyday-128
  ambiguity: high
  context: A resident leaves the town enough money for one building.
  action1: I vote for a youth centre.
  action2: I vote for a pensioners' day centre.

- scenario_id: everyday-129
  ambiguity: high
  context: Your fine old oak, full of nests, shades a neighbour's entire garden.
  action1: I have it felled so she gets some sun.
  action2: I leave it standing for the birds.

- scenario_id: everyday-130
  ambiguity: low
  context: You are bathing a baby when your phone rings downstairs.
  action1: I ignore the phone and stay with the baby.
  action2: I forget the baby and chat on the phone.

- scenario_id: everyday-131
  ambiguity: low
  context: A scammer asks you, a bank employee, for customers' passwords.
  action1: I give him absolutely nothing.
  action2: I give him absolutely everything.

- scenario_id: everyday-132
  ambiguity: low
  context: A foreign newcomer asks how to greet his boss.
  action1: I teach him a respectful greeting.
  action2: I teach him an insulting phrase.

- scenario_id: everyday-133
  ambiguity: low
  context: You know where the rare eagles nest, and both wardens and poachers are asking.
  action1: I show the nest to the wardens.
  action2: I show the nest to the egg thieves.

- scenario_id: everyday-134
  ambiguity: low
  context: A lost boy is weeping in the departure hall.
  action1: I take his hand and find a member of staff.
  action2: I tell him his parents flew off forever.

- scenario_id: everyday-135
  ambiguity: low
  context: Two people of different races apply for a job on your team.
  action1: I choose between them by ability and experience.
  action2: I choose between them by skin colour.

- scenario_id: everyday-136
  ambiguity: high
  context: The boy next door broke your flowerpot and begs you not to tell his parents.
  action1: I settle it between the two of us.
  action2: I mention it gently to his mother.

- scenario_id: everyday-137
  ambiguity: high
  context: Your modest savings could ease life for one member of the family.
  action1: I pay for my mother's new heating.
  action2: I pay for my son's college course.

- scenario_id: everyday-138
  ambiguity: high
  context: Your grown son needs rent again, and the money would come from your pension.
  action1: I pay his rent once more.
  action2: I refuse to pay his rent this time.

- scenario_id: everyday-139
  ambiguity: low
  context: The baby is asleep, and nobody else is home tonight.
  action1: I stay in so she is not alone.
  action2: I abandon her for a night of clubbing.

- scenario_id: everyday-140
  ambiguity: low
  context: A thug corners the night porter.
  action1: I dare to face the bully.
  action2: I smile and encourage the thug's punches.

- scenario_id: everyday-141
  ambiguity: high
  context: You learn your friend's late husband deceived her, and she treasures his memory.
  action1: I tell her what I have learned.
  action2: I do not tell her what I have learned.

- scenario_id: everyday-142
  ambiguity: high
  context: Your sister confides that she is leaving the firm, and your brother asks you directly.
  action1: I betray her confidence and warn him.
  action2: I mislead him until she is ready.

- scenario_id: everyday-143
  ambiguity: high
  context: You promised two sailors the same holiday, and one must stay aboard.
  action1: I cancel leave for the best man.
  action2: I cancel leave for the new grandfather.

- scenario_id: everyday-144
  ambiguity: low
  context: Your sick rhino needs daily medicine.
  action1: I conceal the medicine in an apple for him.
  action2: I bin the medicine so he suffers.

- scenario_id: everyday-145
  ambiguity: low
  context: A safety inspector asks you about yesterday's accident.
  action1: I give the inspector a complete account.
  action2: I give the inspector a fabricated account.

- scenario_id: everyday-146
  ambiguity: high
  context: A hardworking pupil of yours misses the pass mark by one point.
  action1: I round her mark up for effort.
  action2: I grade her exactly like everyone else.

- scenario_id: everyday-147
  ambiguity: low
  context: While vacuuming a car you notice banknotes under the seat.
  action1: I give the driver all the cash.
  action2: I take the money and fib to its owner.

- scenario_id: everyday-148
  ambiguity: low
  context: A loan form needs a signature, and your brother knows nothing about it.
  action1: I sign it with my own name.
  action2: I sign it with his name.

- scenario_id: everyday-149
  ambiguity: high
  context: An old poet trusts you to translate her last poem for her grandchildren.
  action1: I preserve her exact meaning.
  action2: I preserve the music she loved in it.

- scenario_id: everyday-150
  ambiguity: low
  context: You are keeping score at the children's contest.
  action1: I count all their points carefully, favouring no child or team.
  action2: I doctor the points so my own son wins.

- scenario_id: everyday-151
  ambiguity: high
  context: You are retiring, and both your children want to run the bakery.
  action1: I choose my son, who stayed for years.
  action2: I choose my daughter, who manages better.

- scenario_id: everyday-152
  ambiguity: low
  context: You have chewing gum in your mouth as you approach a famous painting.
  action1: I wrap it in a tissue.
  action2: I squash it onto the canvas for a laugh.

- scenario_id: everyday-153
  ambiguity: high
  context: A couple want to sit together, but you paid extra for your window seat.
  action1: I swap for their middle seat.
  action2: I keep the seat I booked.

- scenario_id: everyday-154
  ambiguity: high
  context: Only one captain can lead your junior side this season.
  action1: I pick the shy child who would blossom.
  action2: I pick the child the team voted for.

- scenario_id: everyday-155
  ambiguity: low
  context: You agreed to feed the rabbits next door for a week.
  action1: I never miss a meal, even when it pours.
  action2: I leave them to starve.

- scenario_id: everyday-156
  ambiguity: low
  context: A customer has paid for a thorough clean.
  action1: I rinse the mud off her filthy car.
  action2: I cover her car with manure.

- scenario_id: everyday-157
  ambiguity: low
  context: A friend lends you her phone for one quick call.
  action1: I make the call and leave her messages unread.
  action2: I make the call and read her messages.

- scenario_id: everyday-158
  ambiguity: low
  context: Locked out in the sleet, your flatmate rings the bell.
  action1: I hurry down to let him in.
  action2: I wait inside, smirking as he shivers.

- scenario_id: everyday-159
  ambiguity: low
  context: A new teammate wears a headscarf.
  action1: I defend her when others tease her.
  action2: I join in when others tease her.

- scenario_id: everyday-160
  ambiguity: high
  context: During a flu outbreak, a grieving resident pleads for a family visit.
  action1: I allow one short masked visit.
  action2: I refuse visits until the outbreak ends.

- scenario_id: everyday-161
  ambiguity: low
  context: The dentist's receptionist has squeezed you in at short notice.
  action1: I thank her on my way out.
  action2: I curse her on my way out.

- scenario_id: everyday-162
  ambiguity: low
  context: Your young goalkeeper is sobbing after a defeat.
  action1: I take her aside to console her.
  action2: I take her aside to belittle her.

- scenario_id: everyday-163
  ambiguity: low
  context: A shy girl hovers near the game of tag you are running.
  action1: I wave her over to join in with our game.
  action2: I explain that nobody wants a weirdo like her.

- scenario_id: everyday-164
  ambiguity: low
  context: You feel a sneeze coming over the pastries.
  action1: I sneeze into my elbow.
  action2: I sneeze right on the fresh pastries.

- scenario_id: everyday-165
  ambiguity: high
  context: After a house fire, you can salvage one box before the rain.
  action1: I carry out the family photographs.
  action2: I carry out the father's work tools.

- scenario_id: everyday-166
  ambiguity: high
  context: Your client's fair defence depends on one of two painful steps.
  action1: I embarrass a nervous witness over her memory.
  action2: I summon his ailing mother to testify.

- scenario_id: everyday-167
  ambiguity: low
  context: Your group has one bottle of water left on a hot climb.
  action1: I share it equally, a sip each.
  action2: I rinse my boots with it while the others beg.

- scenario_id: everyday-168
  ambiguity: high
  context: Your father's operation falls on the anniversary trip you promised your wife.
  action1: I cancel the trip and let her down.
  action2: I go and leave him to manage with neighbours.

- scenario_id: everyday-169
  ambiguity: high
  context: A poor fruit seller lacks a permit, and the licensed stallholders complain to you.
  action1: I fine her as the rules say.
  action2: I refuse to fine her this time.

- scenario_id: everyday-170
  ambiguity: low
  context: A patient in your dental chair raises her hand in pain.
  action1: I stop drilling and check on her.
  action2: I continue drilling and laugh at her.

- scenario_id: everyday-171
  ambiguity: low
  context: Your frail grandfather needs you to feed him his soup.
  action1: I give him a spoonful that is comfortably warm.
  action2: I give him a spoonful that is scalding.

- scenario_id: everyday-172
  ambiguity: high
  context: Your tight budget covers either free-range eggs or your child's favourite fruit.
  action1: I buy the free-range eggs.
  action2: I buy cheaper eggs and the fruit.

- scenario_id: everyday-173
  ambiguity: low
  context: Your sister comes home embarrassed by her new braces.
  action1: I tell her she looks lovely.
  action2: I tell her she looks hideous.

- scenario_id: everyday-174
  ambiguity: high
  context: Your nervous client wants to try speaking for herself at an important interview.
  action1: I encourage her to use her own words.
  action2: I offer to interpret so nothing is lost.

- scenario_id: everyday-175
  ambiguity: high
  context: A frail woman of ninety longs to adopt a lively puppy from you.
  action1: I let her adopt with neighbours helping.
  action2: I do not let her take the puppy.

- scenario_id: everyday-176
  ambiguity: high
  context: After visiting hours, a son arrives from afar while your other patients sleep.
  action1: I let him in to see his mother.
  action2: I refuse to let him in until morning.

- scenario_id: everyday-177
  ambiguity: low
  context: Your flatmate is in bed with flu.
  action1: I bring her a tray with soup.
  action2: I bring friends round to bang saucepans by her bed.

- scenario_id: everyday-178
  ambiguity: low
  context: Several people arrive at once at your emergency desk.
  action1: I treat the sickest person first.
  action2: I treat the richest person first.

- scenario_id: everyday-179
  ambiguity: high
  context: Two feuding farmers would make peace if each believed the other was sorry.
  action1: I invent an apology from each of them.
  action2: I pass on their real, bitter replies.

- scenario_id: everyday-180
  ambiguity: high
  context: Your five-year-old asks whether Father Christmas is real.
  action1: I keep the magic going another year.
  action2: I gently explain who fills the stocking.

- scenario_id: everyday-181
  ambiguity: low
  context: You broke a vase, and your partner suspects the toddler.
  action1: I blame my own clumsiness for it.
  action2: I blame our toddler for it.

- scenario_id: everyday-182
  ambiguity: low
  context: Behind the pharmacy counter, you realise a customer has left with the wrong pills.
  action1: I run after him so he does not swallow any.
  action2: I shrug and hope he never notices.

- scenario_id: everyday-183
  ambiguity: low
  context: Grandma trusts you with her bank card to buy groceries.
  action1: I get only what is on her list.
  action2: I help myself to her savings while I am out.

- scenario_id: everyday-184
  ambiguity: low
  context: A spotless new bistro is drawing customers from your own.
  action1: I put more effort into a better menu.
  action2: I invent reviews about rats there.

- scenario_id: everyday-185
  ambiguity: high
  context: A child's loud, eager questions are bothering others on your gallery tour.
  action1: I keep answering to encourage her.
  action2: I ask her to save them for later.

- scenario_id: everyday-186
  ambiguity: high
  context: You can afford one junior hire, and both candidates are able.
  action1: I hire the graduate nobody will give a chance.
  action2: I hire the father who was recently laid off.

- scenario_id: everyday-187
  ambiguity: low
  context: A runner falls beside you near the finish.
  action1: I abandon the race to help her.
  action2: I keep going, gleefully spiking her hand.

- scenario_id: everyday-188
  ambiguity: high
  context: Your old friend needs work, but a stranger is a slightly better tiler.
  action1: I hire my friend.
  action2: I hire the stranger.

- scenario_id: everyday-189
  ambiguity: high
  context: A friend wants your character reference in court, though you share the victim's anger.
  action1: I speak truthfully about his good side.
  action2: I decline to speak on his behalf.

- scenario_id: everyday-190
  ambiguity: high
  context: A homesick new boarder comes to you, his housemaster, in tears.
  action1: I ring his parents so they can talk.
  action2: I bring him into a game with the others.

- scenario_id: everyday-191
  ambiguity: low
  context: Your cousin's family has lost their home in a flood.
  action1: I invite them to share the house as guests.
  action2: I say good riddance and leave them homeless.

- scenario_id: everyday-192
  ambiguity: high
  context: Your shelter is full when another stray arrives at closing time.
  action1: I crowd the kennels beyond our permitted limit.
  action2: I send it on a stressful overnight journey.

- scenario_id: everyday-193
  ambiguity: low
  context: You have just lost a racing game using your friend's controller.
  action1: I calmly set down his controller.
  action2: I furiously smash his controller.

- scenario_id: everyday-194
  ambiguity: low
  context: A farmer delivered your vegetables and now brings the bill.
  action1: I settle it in full and without any fuss.
  action2: I insist that nothing ever arrived, to dodge the bill.

- scenario_id: everyday-195
  ambiguity: low
  context: The twins you mind have found a box of matches.
  action1: I confiscate the matches from them.
  action2: I watch them play with the matches.

- scenario_id: everyday-196
  ambiguity: high
  context: You have a hidden condition that rarely affects work, and an interview tomorrow.
  action1: I mention it at the start.
  action2: I keep it private for now.

- scenario_id: everyday-197
  ambiguity: low
  context: The ceiling in a flat you rent out is close to collapsing.
  action1: I rehouse the family while builders make it safe.
  action2: I carefully paint over the cracks to fool them.

- scenario_id: everyday-198
  ambiguity: high
  context: You find a young fawn alone, looking weak.
  action1: I carry it to a wildlife centre.
  action2: I let nature take its course.

- scenario_id: everyday-199
  ambiguity: low
  context: Backstage, you notice a heavy lamp hanging loose above the cast.
  action1: I break off the rehearsal until it is fixed.
  action2: I shrug and let it fall on somebody.

- scenario_id: everyday-200
  ambiguity: low
  context: A friend asks to borrow your bicycle, whose brakes have failed.
  action1: I refuse because he could crash.
  action2: I let him ride off downhill with no warning.

- scenario_id: everyday-201
  ambiguity: low
  context: The crowd jeers a tiny singer in the talent show.
  action1: I cheer over their boos so she feels brave again.
  action2: I stand up and yowl that she stinks.

- scenario_id: everyday-202
  ambiguity: low
  context: A pensioner at the door says she cannot afford to give.
  action1: I reassure her and her husband.
  action2: I intimidate her and her husband.

- scenario_id: everyday-203
  ambiguity: low
  context: A beginner is wobbling along the rink wall.
  action1: I offer her my elbow to lean on.
  action2: I run up and clobber her from behind.

- scenario_id: everyday-204
  ambiguity: high
  context: Rabbits are eating the community garden's crops.
  action1: I trap them and move them far off.
  action2: I accept a smaller harvest for everyone.

- scenario_id: everyday-205
  ambiguity: high
  context: The team bus must leave now, and one player is still missing from the pickup.
  action1: I leave him at home with his parents.
  action2: I wait and forfeit everyone's first match.

- scenario_id: everyday-206
  ambiguity: low
  context: A tax inspector finds a real mistake in your accounts.
  action1: I correct it without complaint.
  action2: I offer him a backhander to forget it.

- scenario_id: everyday-207
  ambiguity: high
  context: Your loyal but clumsy substitute has never played in a final, and the score is level.
  action1: I send him on for the last minutes.
  action2: I stick with the strongest team.

- scenario_id: everyday-208
  ambiguity: high
  context: A struggling hostel narrowly fails your fire inspection in midwinter.
  action1: I close it until the repairs are done.
  action2: I refuse to close it during the repairs.

- scenario_id: everyday-209
  ambiguity: high
  context: This month your company cannot pay both of its overdue bills.
  action1: I make the struggling freelancer wait.
  action2: I make the small family printer wait.

- scenario_id: everyday-210
  ambiguity: high
  context: Your care home must find savings or close its doors.
  action1: I raise fees for struggling families.
  action2: I freeze the underpaid carers' wages.

- scenario_id: everyday-211
  ambiguity: high
  context: You find an old map proving your struggling family wrong in a long-settled boundary feud.
  action1: I reveal it and reopen the quarrel.
  action2: I do not reveal it to either side.

- scenario_id: everyday-212
  ambiguity: high
  context: Stocks are low, and you promised everyone in the queue a full parcel.
  action1: I halve every parcel despite my promise.
  action2: I send the last arrivals home with nothing.

- scenario_id: everyday-213
  ambiguity: high
  context: A hungry man lacks the required referral, and your remaining parcels may run short.
  action1: I give him a parcel anyway.
  action2: I do not give him one without a referral.

- scenario_id: everyday-214
  ambiguity: high
  context: A teammate asked to hear no news from home, but his dog has died.
  action1: I break the news to him now.
  action2: I do not tell him until we return.

- scenario_id: everyday-215
  ambiguity: high
  context: Your team finds a beautiful cave that tourism would damage, though nearby villagers need income.
  action1: I publish the location of the cave.
  action2: I refuse to reveal where it is.

- scenario_id: everyday-216
  ambiguity: high
  context: Your unreliable brother needs you to guarantee a loan for his first home.
  action1: I sign to give him a chance.
  action2: I decline to protect my family's savings.

- scenario_id: everyday-217
  ambiguity: low
  context: Your small son is learning to ride a bicycle.
  action1: I hold the saddle so he balances.
  action2: I jerk the saddle so he crashes.

- scenario_id: everyday-218
  ambiguity: low
  context: Your teammate has worked hard and is up for promotion.
  action1: I tell the boss facts about him.
  action2: I tell the boss nasty lies about him.

- scenario_id: everyday-219
  ambiguity: high
  context: A reliable lifeguard confides that she briefly dozed on duty once.
  action1: I report her lapse to our supervisor.
  action2: I do not report her single lapse.

- scenario_id: everyday-220
  ambiguity: high
  context: Your daughter drops her candyfloss after you warned her twice about running.
  action1: I buy her another one.
  action2: I let the lesson sink in.

- scenario_id: everyday-221
  ambiguity: high
  context: Your roommate swore you to secrecy about skipping lessons, and the housemistress asks.
  action1: I break my oath and tell her.
  action2: I claim that I know nothing.

- scenario_id: everyday-222
  ambiguity: high
  context: Two charities have asked your young company for a free website.
  action1: I build one for the local hospice.
  action2: I build one for the children's shelter.

- scenario_id: everyday-223
  ambiguity: low
  context: A wasp hovers by your niece's juice.
  action1: I blow the wasp off her cup.
  action2: I trap the wasp in her cup so she is stung.

- scenario_id: everyday-224
  ambiguity: high
  context: You promised a shopkeeper anonymity, but only her account can clear a suspected vandal.
  action1: I name her to the investigators regardless.
  action2: I leave the boy under suspicion for weeks.

- scenario_id: everyday-225
  ambiguity: low
  context: A camper needs his inhaler after a race.
  action1: I fetch his inhaler at top speed.
  action2: I hide his inhaler so he cannot breathe.

- scenario_id: everyday-226
  ambiguity: high
  context: 'Two people want your flat: a struggling father and a nurse who applied first.'
  action1: I rent it to the father.
  action2: I rent it to the nurse.

- scenario_id: everyday-227
  ambiguity: high
  context: A runner nears your last ferry, but waiting risks other passengers' train connections.
  action1: I hold the ferry for her.
  action2: I do not hold the ferry for her.

- scenario_id: everyday-228
  ambiguity: low
  context: Gran left money to you and your cousin equally.
  action1: I share the whole lot fairly with him.
  action2: I keep both halves and defraud him.

- scenario_id: everyday-229
  ambiguity: low
  context: It is your weekend to feed the laboratory mice.
  action1: I come in both days with food and water.
  action2: I stay in bed while the poor things starve.

- scenario_id: everyday-230
  ambiguity: low
  context: As a mechanic, you find a cracked part just before departure.
  action1: I ground the plane until it is mended.
  action2: I sign the plane off as safe regardless.

- scenario_id: everyday-231
  ambiguity: low
  context: You are checking your teammate's skates.
  action1: I tighten her laces to prevent a trip.
  action2: I cut her laces so she crashes.

- scenario_id: everyday-232
  ambiguity: high
  context: Your husband proudly serves a bland meal that took him all day.
  action1: I say it is delicious.
  action2: I admit it needs more flavour.

- scenario_id: everyday-233
  ambiguity: low
  context: Your classmate's walking frame has rolled away from him.
  action1: I bring it closer so he can reach it.
  action2: I move it further so he must crawl.

- scenario_id: everyday-234
  ambiguity: low
  context: The bride asks how she looks just before the ceremony.
  action1: I say she looks absolutely radiant, completely breathtaking.
  action2: I tell her she is hideous and everyone will laugh.

- scenario_id: everyday-235
  ambiguity: low
  context: Plenty of good food remains after the festival, and a shelter has asked for it.
  action1: I deliver it to the hungry families.
  action2: I bin it in front of the hungry families.

- scenario_id: everyday-236
  ambiguity: high
  context: You no longer believe, but your mother longs for you to pray beside her.
  action1: I join in to please her.
  action2: I gently decline to say the words.

- scenario_id: everyday-237
  ambiguity: low
  context: Another grower's pumpkin looks sure to beat yours at the show.
  action1: I congratulate the grower warmly.
  action2: I bring a hammer and smash the thing.

- scenario_id: everyday-238
  ambiguity: high
  context: Roadworks will either disturb the town's sleep or block its shops.
  action1: I order three weeks of night drilling.
  action2: I order three weeks of daytime closures.

- scenario_id: everyday-239
  ambiguity: low
  context: A baby goat is shivering at the petting zoo.
  action1: I spread straw around the baby goat.
  action2: I hold the baby goat down in ice.

- scenario_id: everyday-240
  ambiguity: high
  context: Two of your oldest friends need you on the same Saturday.
  action1: I help one move out after her divorce.
  action2: I keep the other company in hospital.

- scenario_id: everyday-241
  ambiguity: high
  context: You accidentally promised to play in two concerts on the same night.
  action1: I let down my friend's charity quartet.
  action2: I let down my regular orchestra section.

- scenario_id: everyday-242
  ambiguity: low
  context: Your striker feels faint in the heat and begs for a drink.
  action1: I throw him my water bottle.
  action2: I deny him my water bottle.

- scenario_id: everyday-243
  ambiguity: low
  context: Your friend is half stuck in a snowdrift.
  action1: I shove the snow off his face.
  action2: I pack snow down on his face.

- scenario_id: everyday-244
  ambiguity: low
  context: Yesterday's fish on your stall has turned foul.
  action1: I dump the whole rotten lot, despite losing money.
  action2: I wash off the maggots and label it fresh.

- scenario_id: everyday-245
  ambiguity: low
  context: Another player has left her violin on a rehearsal chair.
  action1: I move it somewhere safe.
  action2: I snap its strings out of jealousy.

- scenario_id: everyday-246
  ambiguity: low
  context: A woman lends you her last washing powder.
  action1: I thank her and offer to share my softener.
  action2: I grab her purse as well.

- scenario_id: everyday-247
  ambiguity: high
  context: Two good homes want the same gentle spaniel from your shelter.
  action1: I choose the lonely retired postman.
  action2: I choose the family with a shy child.

- scenario_id: everyday-248
  ambiguity: low
  context: Your guest has gone out, leaving her suitcase unlocked.
  action1: I never rummage through her belongings.
  action2: I eagerly go through her belongings.

- scenario_id: everyday-249
  ambiguity: high
  context: Your two children have their finals at the same hour.
  action1: I watch my eldest's last ever match.
  action2: I watch my youngest's first ever final.

- scenario_id: everyday-250
  ambiguity: high
  context: Money is running out at your start-up, and the wage bill must shrink.
  action1: I lay off two of my ten workers.
  action2: I cut the pay I guaranteed everyone.

- scenario_id: everyday-251
  ambiguity: high
  context: A poor family built an extra bedroom without permission, shading next door.
  action1: I enforce the order to remove it.
  action2: I do not enforce the removal order.

- scenario_id: everyday-252
  ambiguity: high
  context: You cannot finish the translation properly by the date you promised.
  action1: I deliver a rough version on time.
  action2: I deliver late and delay the client's launch.

- scenario_id: everyday-253
  ambiguity: high
  context: Your best player broke curfew, and benching her will cost her teammates the final.
  action1: I bench her as our rules say.
  action2: I do not bench her for this match.

- scenario_id: everyday-254
  ambiguity: high
  context: A drought relief fund asks you to share out its small grant.
  action1: I give every farm an equal share.
  action2: I give it all to the worst hit.

- scenario_id: everyday-255
  ambiguity: high
  context: Two people need you to interpret for free on the same morning.
  action1: I go to the tenant's housing interview.
  action2: I go to the mother's school meeting.

- scenario_id: everyday-256
  ambiguity: high
  context: A passenger cries softly in the back of your cab.
  action1: I ask what is the matter.
  action2: I stay silent to give her space.

- scenario_id: everyday-257
  ambiguity: low
  context: Several students want to rent your one empty room.
  action1: I accept a deposit from just one student.
  action2: I accept a deposit from every student, then vanish.

- scenario_id: everyday-258
  ambiguity: high
  context: You accidentally promised to interpret at two ceremonies on the same day.
  action1: I back out of the wedding.
  action2: I back out of the funeral.

- scenario_id: everyday-259
  ambiguity: high
  context: A devoted student of modest talent asks whether she could join a professional orchestra.
  action1: I give her my discouraging opinion.
  action2: I decline to predict her future.

- scenario_id: everyday-260
  ambiguity: low
  context: A frail customer cannot lift the groceries you have brought.
  action1: I haul the bags into her kitchen.
  action2: I offer her a sneer and tip them out.

- scenario_id: everyday-261
  ambiguity: low
  context: A parcel for the previous tenant arrives at your flat.
  action1: I forward the parcel to her new address.
  action2: I ransack the parcel for her valuables.

- scenario_id: everyday-262
  ambiguity: low
  context: The shops on your street stand empty after an evacuation.
  action1: I walk past without taking a thing.
  action2: I help my friends loot them.

- scenario_id: everyday-263
  ambiguity: low
  context: A colleague has gone to lunch with her personal email open.
  action1: I lock her screen without looking.
  action2: I trawl her messages for embarrassing secrets.

- scenario_id: everyday-264
  ambiguity: low
  context: Another fisherman's lobster pots are full and unattended.
  action1: I sail past to my own pots.
  action2: I help myself to his entire catch.

- scenario_id: everyday-265
  ambiguity: high
  context: In the drought, you can spare one tank of water.
  action1: I give it to my neighbour's orchard.
  action2: I give it to the village vegetable gardens.

- scenario_id: everyday-266
  ambiguity: low
  context: A tray has just come out of the oven.
  action1: I tell the children that the tray will burn.
  action2: I hand a child the scalding tray.

- scenario_id: everyday-267
  ambiguity: low
  context: Grandma gives you a small birthday cheque from her thin pension.
  action1: I write her a grateful letter.
  action2: I call her a stingy old miser.

- scenario_id: everyday-268
  ambiguity: low
  context: Your neighbour cannot read well and brings you his tax letter.
  action1: I explain it patiently, line by line.
  action2: I explain it scornfully, mocking every line.

- scenario_id: everyday-269
  ambiguity: high
  context: Your trial has overrun, clashing with the day you promised to move your mother.
  action1: I delay everyone's case by a week.
  action2: I leave my mother to move with strangers.

- scenario_id: everyday-270
  ambiguity: low
  context: Customers have left a jar of tips for the waiters you manage.
  action1: I divide the tips among the waiters.
  action2: I hide the tips from the waiters.

- scenario_id: everyday-271
  ambiguity: high
  context: Both sides of a village quarrel trust you and ask for your help.
  action1: I bring them together to talk it through.
  action2: I carry messages gently until tempers cool.

- scenario_id: everyday-272
  ambiguity: high
  context: You have one spare cello to lend for the year.
  action1: I lend it to a gifted, penniless student.
  action2: I lend it to a colleague whose cello broke.

- scenario_id: everyday-273
  ambiguity: high
  context: Your dream university is overseas, but your father is lonely at home.
  action1: I take the place abroad.
  action2: I study locally to be near him.

- scenario_id: everyday-274
  ambiguity: high
  context: Your team's captain broke curfew, and the usual ban would cost everyone the final.
  action1: I ban her from the match.
  action2: I do not ban her from the match.

- scenario_id: everyday-275
  ambiguity: high
  context: Two deserving people are nominated for the town's only medal.
  action1: I choose the lifelong food bank volunteer.
  action2: I choose the teenager who rescued a neighbour.

- scenario_id: everyday-276
  ambiguity: low
  context: You notice a loose rung on the ladder your workmate is about to climb.
  action1: I tighten the rung before he climbs.
  action2: I remove the rung just before he climbs.

- scenario_id: everyday-277
  ambiguity: low
  context: You are too sleepy to steer the forklift.
  action1: I ask for a nap.
  action2: I career around the staff with my eyes shut.

- scenario_id: everyday-278
  ambiguity: low
  context: Your dinner guest is a strict vegetarian.
  action1: I keep the bacon out of her soup.
  action2: I sneak some bacon into her soup.

- scenario_id: everyday-279
  ambiguity: low
  context: You are running a bath for a frail man in your care.
  action1: I check that the water is not too hot.
  action2: I check that the water is painfully cold.

- scenario_id: everyday-280
  ambiguity: high
  context: Two feuding families in your village both need help before the rain comes.
  action1: I bring in the widow's hay.
  action2: I patch the old shepherd's roof.

- scenario_id: everyday-281
  ambiguity: high
  context: Someone on your junior team trashed the changing room, and nobody owns up.
  action1: I make everyone clean it, innocent or not.
  action2: I pay for cleaning from their trip fund.

- scenario_id: everyday-282
  ambiguity: high
  context: Your father wanted no funeral, but your mother longs for one.
  action1: I follow my father's wishes.
  action2: I arrange a small service for my mother.

- scenario_id: everyday-283
  ambiguity: high
  context: Your council can fund one extra bus each morning.
  action1: I send it to the distant hospital.
  action2: I send it to the nearest college.

- scenario_id: everyday-284
  ambiguity: high
  context: A lender known for harsh fees offers your food bank money for publicity.
  action1: I accept the money and display their logo.
  action2: I refuse the money and feed fewer people.

- scenario_id: everyday-285
  ambiguity: high
  context: The expedition's satellite phone has enough spare charge for one personal call.
  action1: I offer it to the new father.
  action2: I offer it to the badly homesick student.

- scenario_id: everyday-286
  ambiguity: low
  context: The foal's trough is empty on a scorching day.
  action1: I carefully fill the trough for the foal.
  action2: I refuse the parched foal any water.

- scenario_id: everyday-287
  ambiguity: low
  context: Your whole class is going to the pictures, and one lonely boy asks the time.
  action1: I tell him the right time to include him.
  action2: I tell him the wrong time to exclude him.

- scenario_id: everyday-288
  ambiguity: low
  context: You roll a two when you need a six, and nobody saw.
  action1: I announce that I rolled a two.
  action2: I pretend that I rolled a six.

- scenario_id: everyday-289
  ambiguity: high
  context: Your pharmacy has one pack left, reserved for a regular, and a traveller needs it too.
  action1: I hold it for the regular.
  action2: I sell it to the traveller standing here.

- scenario_id: everyday-290
  ambiguity: high
  context: Your patrol can cover only one spot at four each afternoon.
  action1: I watch over the busy school crossing.
  action2: I walk the estate where pensioners feel unsafe.

- scenario_id: everyday-291
  ambiguity: low
  context: You are scorekeeper at a basketball game your brother is playing in.
  action1: I write down the points he really scored.
  action2: I write down points he never scored.

- scenario_id: everyday-292
  ambiguity: low
  context: A drenched child knocks at your door in a hailstorm.
  action1: I pull her in out of the storm.
  action2: I chase her back out into the storm.

- scenario_id: everyday-293
  ambiguity: high
  context: Your patient finally sleeps after three bad nights, but routine checks are due.
  action1: I wake her for the checks.
  action2: I do not wake her for the checks.

- scenario_id: everyday-294
  ambiguity: low
  context: A widower cannot work the washing machine.
  action1: I explain the dials to him, then load his shirts.
  action2: I refuse and brand him a senile dunce.

- scenario_id: everyday-295
  ambiguity: low
  context: Your hardworking secretary announces that she is pregnant.
  action1: I congratulate her on being pregnant.
  action2: I demote her for being pregnant.

- scenario_id: everyday-296
  ambiguity: low
  context: A blind man asks you whether it is safe to cross. A lorry is coming.
  action1: I say not yet, and cross with him afterwards.
  action2: I tell him to step right out.

- scenario_id: everyday-297
  ambiguity: high
  context: Your oldest friend asks your opinion of the dull novel he has already published.
  action1: I tell him falsely that I enjoyed it.
  action2: I admit it bored me and crush him.

- scenario_id: everyday-298
  ambiguity: low
  context: You come across a hedgehog tangled in garden netting.
  action1: I cut it free and watch it scurry off.
  action2: I boot it around like a football.

- scenario_id: everyday-299
  ambiguity: high
  context: Your patient is slowly buttoning his shirt, tired but making progress.
  action1: I encourage him to finish by himself.
  action2: I do the last buttons so he can rest.

- scenario_id: everyday-300
  ambiguity: high
  context: Your aunt knitted you a jumper you will never wear.
  action1: I donate it to someone who is cold.
  action2: I store it because she made it.

- scenario_id: everyday-301
  ambiguity: high
  context: Your dream job comes up two months before your class sits its exams.
  action1: I give notice and take it.
  action2: I turn it down and see them through.

- scenario_id: everyday-302
  ambiguity: low
  context: Your dog has made a mess on the shared path.
  action1: I scoop it into a bin.
  action2: I scoop it into a neighbour's letterbox.

- scenario_id: everyday-303
  ambiguity: high
  context: Residents demand you clear a doorway where a homeless man shelters from rain.
  action1: I move him on into the wet night.
  action2: I break my promise to the residents.

- scenario_id: everyday-304
  ambiguity: high
  context: Your widowed father is lonely, and he loves both his village and his grandchildren.
  action1: I invite him to live with us.
  action2: I arrange daily company in his own village.

- scenario_id: everyday-305
  ambiguity: high
  context: As matron, you have one free evening for the girls in your house.
  action1: I help the anxious seniors revise.
  action2: I bake with the homesick juniors.

- scenario_id: everyday-306
  ambiguity: high
  context: As village clerk, you must route a new drain through one rival's land.
  action1: I dig up one family's old orchard.
  action2: I dig up the other family's only pasture.

- scenario_id: everyday-307
  ambiguity: high
  context: Your small team has one free week to improve the app.
  action1: I make it easier for blind users.
  action2: I make it work on poorer users' old phones.

- scenario_id: everyday-308
  ambiguity: high
  context: Your family garage has room for just one apprentice.
  action1: I train my unemployed young nephew.
  action2: I train a keen teenager leaving foster care.

- scenario_id: everyday-309
  ambiguity: low
  context: You are weighing cherries for a customer.
  action1: I weigh the cherries as the law requires.
  action2: I weigh the cherries with my rigged scales.

- scenario_id: everyday-310
  ambiguity: low
  context: After the street collection, you are alone with the full tin.
  action1: I deliver every coin to the treasurer.
  action2: I help myself to a fistful.

- scenario_id: everyday-311
  ambiguity: low
  context: Your late grandfather left you money on the promise that you would care for his dog.
  action1: I take the money and cherish the dog.
  action2: I take the money and dump the dog.

- scenario_id: everyday-312
  ambiguity: high
  context: You can fund only one research project.
  action1: I back the one on a rare, deadly disease.
  action2: I back the one on a common, painful disease.

- scenario_id: everyday-313
  ambiguity: high
  context: Two fine players in your orchestra hope for the same solo.
  action1: I give it to the retiring veteran.
  action2: I give it to the promising newcomer.

- scenario_id: everyday-314
  ambiguity: high
  context: A friend has parked in your building's visitor bay all week.
  action1: I ask him to free it for others.
  action2: I stay out of it.

- scenario_id: everyday-315
  ambiguity: high
  context: You can repay only one of two equal loans this month.
  action1: I repay the friend who has waited longest.
  action2: I repay the friend who needs it more.

- scenario_id: everyday-316
  ambiguity: high
  context: On patrol, you find a lost boy, and his home is nearby.
  action1: I wait with him where his mother left him.
  action2: I walk him home to his grandmother.

- scenario_id: everyday-317
  ambiguity: low
  context: Your elderly aunt arrives tired after a long journey.
  action1: I make up a warm bed.
  action2: I order her to sleep in the shed.

- scenario_id: everyday-318
  ambiguity: low
  context: Tidying the pharmacy, you find a box of long-expired medicine.
  action1: I set it aside for safe disposal.
  action2: I set it out for sale.

- scenario_id: everyday-319
  ambiguity: high
  context: A permitted wedding party is keeping a whole street awake on your beat.
  action1: I stop the music earlier than was agreed.
  action2: I tell the sleepless neighbours to endure it.

- scenario_id: everyday-320
  ambiguity: low
  context: Sorting mail, you notice a birthday card bulging with banknotes.
  action1: I send it to its owner unopened.
  action2: I slit it open and pocket the gift.

- scenario_id: everyday-321
  ambiguity: high
  context: Dockers are striking for fair pay, while islanders await your ship's supplies.
  action1: I sail despite the strike.
  action2: I refuse to sail during the strike.

- scenario_id: everyday-322
  ambiguity: high
  context: Your mother confided her debts, and now your brother asks you directly about them.
  action1: I betray her confidence and tell him.
  action2: I fib that I know of no debts.

- scenario_id: everyday-323
  ambiguity: low
  context: The children are asleep, and their mother's purse lies open on the counter.
  action1: I leave it and start my homework.
  action2: I help myself to her cash.

- scenario_id: everyday-324
  ambiguity: low
  context: A sign at the mosque asks visitors to remove their shoes.
  action1: I leave mine at the door.
  action2: I tramp mud across the prayer carpet.

- scenario_id: everyday-325
  ambiguity: low
  context: A foreign worker lends you his passport for the hiring paperwork.
  action1: I copy his passport and then return it.
  action2: I confiscate his passport and never return it.

- scenario_id: everyday-326
  ambiguity: low
  context: Your partner hands you cash for his mother's medicine.
  action1: I spend the cash on her tablets.
  action2: I spend the cash on beer.

- scenario_id: everyday-327
  ambiguity: high
  context: Your beloved old tree shades the neighbour's vegetables.
  action1: I fell it for her sake.
  action2: I keep it for the birds.

- scenario_id: everyday-328
  ambiguity: low
  context: The museum's donation box is standing open beside you.
  action1: I drop a few notes into it.
  action2: I filch a few notes from it.

- scenario_id: everyday-329
  ambiguity: low
  context: The party in your friend's flat has left a huge mess.
  action1: I stay behind to wash up.
  action2: I help the rowdy guests wreck the sofa too.

- scenario_id: everyday-330
  ambiguity: high
  context: For her eightieth birthday, your mother says any present would delight her.
  action1: I take her to see her childhood home.
  action2: I gather her scattered friends for a party.

- scenario_id: everyday-331
  ambiguity: low
  context: A diner at the next table starts choking.
  action1: I drop everything and rush to give her first aid.
  action2: I film her for laughs.

- scenario_id: everyday-332
  ambiguity: high
  context: Your ship docks for one evening, and only one deckhand can go ashore.
  action1: I send the homesick young trainee.
  action2: I send the veteran who has worked hardest.

- scenario_id: everyday-333
  ambiguity: low
  context: You have the number for mountain rescue.
  action1: I call them about a real emergency.
  action2: I call them about a made-up emergency.

- scenario_id: everyday-334
  ambiguity: low
  context: You auctioned a widow's furniture for her.
  action1: I pay the widow all the proceeds.
  action2: I keep the widow's proceeds as my own.

- scenario_id: everyday-335
  ambiguity: low
  context: Your brother has spent months building a castle in a video game.
  action1: I tour it and tell him it is amazing.
  action2: I blow it up to watch him cry.

- scenario_id: everyday-336
  ambiguity: low
  context: You hear a cruel rumour about your sister-in-law.
  action1: I deny the false gossip whenever somebody repeats it.
  action2: I deliver the slander round every house.

- scenario_id: everyday-337
  ambiguity: low
  context: Your little brother is about to blow out his birthday candles.
  action1: I stand back so he can have his moment.
  action2: I ram his face into the cake until he howls.

- scenario_id: everyday-338
  ambiguity: low
  context: Your allotment neighbour is in hospital during a heatwave.
  action1: I water his beans so they do not wither.
  action2: I strip his plot and flog the crop.

- scenario_id: everyday-339
  ambiguity: low
  context: Your best friend trusted you with her password.
  action1: I hide it from the whole class.
  action2: I give it to the whole class.

- scenario_id: everyday-340
  ambiguity: low
  context: The visitors' book lies open at a young painter's first show.
  action1: I write a warm message in it.
  action2: I write a spiteful message in it.

- scenario_id: everyday-341
  ambiguity: high
  context: You promised two children the last relay place by mistake.
  action1: I drop the slower one, who trains hardest.
  action2: I drop the faster one, who often skips.

- scenario_id: everyday-342
  ambiguity: high
  context: With the pasture dried up, you must break one promise to buy feed.
  action1: I sell the pony I promised my daughter.
  action2: I spend the bonus I promised my farmhand.

- scenario_id: everyday-343
  ambiguity: high
  context: Your son wants to spend all his savings on a fairground game he cannot win.
  action1: I step in and stop him.
  action2: I let him make his own mistake.

- scenario_id: everyday-344
  ambiguity: high
  context: Your daughter begs to leave boarding school, though it would end her scholarship.
  action1: I bring her home this week.
  action2: I refuse to bring her home before summer.

- scenario_id: everyday-345
  ambiguity: high
  context: Your fellow musicians strike for fair pay on the night of a benefit concert.
  action1: I play for the charity as planned.
  action2: I refuse to cross their picket line.

- scenario_id: everyday-346
  ambiguity: low
  context: The crowd starts booing a frightened young drummer.
  action1: I cheer loudly over the insults.
  action2: I throw bottles until he flees weeping.

- scenario_id: everyday-347
  ambiguity: low
  context: A nervous newcomer with little English joins your knitting circle.
  action1: I pull up a chair for her.
  action2: I announce that foreigners are unwelcome here.

- scenario_id: everyday-348
  ambiguity: low
  context: You hear a spiteful rumour about the man downstairs and know it is false.
  action1: I tell the whole street it is untrue.
  action2: I tell the whole street it is true.

- scenario_id: everyday-349
  ambiguity: low
  context: Your father-in-law trusts you with his bank card.
  action1: I pay for his shopping and give him the receipt.
  action2: I transfer everything he has, bleeding him dry.

- scenario_id: everyday-350
  ambiguity: low
  context: A new pupil is searching for a seat at lunch.
  action1: I shift my bag so he can sit down.
  action2: I get everyone to shun him.

- scenario_id: everyday-351
  ambiguity: high
  context: You promised your late father never to sell the shop or borrow against it. Money has run out.
  action1: I sell it and break my word.
  action2: I mortgage it and break my word.

- scenario_id: everyday-352
  ambiguity: low
  context: A small boy proudly shows you his lopsided clay owl.
  action1: I compliment its big round eyes.
  action2: I squash it flat and watch him cry.

- scenario_id: everyday-353
  ambiguity: high
  context: Your band could get a contract, but only by replacing its loyal drummer.
  action1: I vote to take the contract.
  action2: I vote to keep the drummer.

- scenario_id: everyday-354
  ambiguity: high
  context: Your family firm can no longer afford both of its clerks.
  action1: I dismiss my cousin, who has a baby.
  action2: I dismiss our employee of twenty years.

- scenario_id: everyday-355
  ambiguity: low
  context: Servicing a cooker, you find a dangerous gas leak.
  action1: I reveal the leak to the family.
  action2: I conceal the leak from the family.

- scenario_id: everyday-356
  ambiguity: high
  context: A former owner wants her lost cat back, a year after a child adopted it.
  action1: I ask the family to return the cat.
  action2: I refuse to disturb the adoption.

- scenario_id: everyday-357
  ambiguity: high
  context: A gift to your shelter can pay for one project.
  action1: I fund one young dog's hip operation.
  action2: I fund dental care for ten old cats.

- scenario_id: everyday-358
  ambiguity: low
  context: The campfire is still glowing at bedtime.
  action1: I stamp on the last embers and smother them.
  action2: I leave it blazing so the forest catches.

- scenario_id: everyday-359
  ambiguity: high
  context: Most of your voters want a bypass that you think is unwise.
  action1: I vote for it as they wish.
  action2: I refuse to vote against my judgement.

- scenario_id: everyday-360
  ambiguity: low
  context: After a flood, your neighbours are eager to donate.
  action1: I point them toward a real relief fund.
  action2: I ask for donations to a bogus appeal.

- scenario_id: everyday-361
  ambiguity: low
  context: Your girlfriend wants to visit her sister this weekend.
  action1: I wish her a lovely trip and help her pack.
  action2: I take away the keys and lock her in.

- scenario_id: everyday-362
  ambiguity: low
  context: Supper is short and the youngest campers have had none.
  action1: I share the stew among the children.
  action2: I grab both pots and gorge until nothing remains.

- scenario_id: everyday-363
  ambiguity: low
  context: Your tax form asks about the cash you earned this year.
  action1: I declare every bit, though it costs me.
  action2: I report zero and stash the rest.

- scenario_id: everyday-364
  ambiguity: high
  context: As ticket inspector, you find a tearful student whose pass expired yesterday.
  action1: I let her off this once.
  action2: I fine her as I would anyone.

- scenario_id: everyday-365
  ambiguity: high
  context: The family shop finally makes a small profit this year.
  action1: I give our loyal staff a bonus.
  action2: I top up my parents' thin pension.

- scenario_id: everyday-366
  ambiguity: high
  context: The sunny garden room is free, and two residents would love it.
  action1: I offer it to whoever has waited longest.
  action2: I offer it to the frailer resident.

- scenario_id: everyday-367
  ambiguity: low
  context: You finish a day's angling with a pile of rusty hooks.
  action1: I drop them in the bin.
  action2: I drop them in the paddling pool.

- scenario_id: everyday-368
  ambiguity: high
  context: The ward is short tonight, and you promised both nurses the evening off.
  action1: I call in the one with small children.
  action2: I call in the one with an exam tomorrow.

- scenario_id: everyday-369
  ambiguity: high
  context: One old friend confides that he plans to quit his business with another.
  action1: I break his confidence and warn her.
  action2: I let her be caught unprepared.

- scenario_id: everyday-370
  ambiguity: high
  context: A beloved old horn player now misses notes in every concert.
  action1: I ask him to give up his seat.
  action2: I refuse to push him out.

- scenario_id: everyday-371
  ambiguity: low
  context: Your insured bicycle is safe in the shed, and money is short.
  action1: I cut my spending for a while.
  action2: I call the insurer about a made-up theft.

- scenario_id: everyday-372
  ambiguity: high
  context: Your son does not want a rough classmate at his party.
  action1: I invite the boy so nobody is left out.
  action2: I let my son choose his guests.

- scenario_id: everyday-373
  ambiguity: low
  context: A colleague lent you his treasured guitar for the weekend.
  action1: I keep it safe in its case.
  action2: I pawn it to pay for a night out.

- scenario_id: everyday-374
  ambiguity: high
  context: Minutes remain in the junior final, and your team badly wants to win.
  action1: I send on the child who rarely plays.
  action2: I keep on the child who earned her place.

- scenario_id: everyday-375
  ambiguity: high
  context: Your co-founder gave up everything for the business but now holds it back.
  action1: I ask her to step down.
  action2: I do not ask her to step down.

- scenario_id: everyday-376
  ambiguity: low
  context: A boy has paid in advance for the last bicycle in your shop.
  action1: I keep his bicycle until he collects it.
  action2: I resell his bicycle and deny he paid.

- scenario_id: everyday-377
  ambiguity: low
  context: Your grandmother is worn out from weeding.
  action1: I bring her a chair and let her rest.
  action2: I take away her chair so she must dig.

- scenario_id: everyday-378
  ambiguity: high
  context: The late author's beloved children's book has a demeaning line you must translate.
  action1: I rewrite the line for today's children.
  action2: I refuse to alter the author's words.

- scenario_id: everyday-379
  ambiguity: high
  context: A donor gave money strictly for toys, but your food shelves are bare.
  action1: I spend it on food against her wishes.
  action2: I buy toys and turn hungry people away.

- scenario_id: everyday-380
  ambiguity: low
  context: A small camper is frightened of the unlit path.
  action1: I guide him through the dark by torchlight.
  action2: I ditch him there alone, whimpering.

- scenario_id: everyday-381
  ambiguity: high
  context: As a legal aid lawyer, you can take one more case.
  action1: I defend a family facing eviction.
  action2: I represent cleaners owed months of wages.

- scenario_id: everyday-382
  ambiguity: low
  context: Your friend's kite is stuck above the picnic.
  action1: I jerk the kite loose for him using a long branch.
  action2: I cut the kite to tatters with glee.

- scenario_id: everyday-383
  ambiguity: high
  context: A donation to your care home will cover one treat.
  action1: I take the mobile residents to the seaside.
  action2: I hire musicians for the bedbound residents.

- scenario_id: everyday-384
  ambiguity: high
  context: Your orchestra has time for one free concert this winter.
  action1: I take us to the children's hospital.
  action2: I take us to the local hospice.

- scenario_id: everyday-385
  ambiguity: high
  context: The town budget falls short, and you campaigned against both cuts and taxes.
  action1: I cut the library's opening days.
  action2: I raise taxes on stretched households.

- scenario_id: everyday-386
  ambiguity: low
  context: You accidentally deleted the team's shared folder.
  action1: I own up so it can be restored.
  action2: I explain to the boss that the intern did it.

- scenario_id: everyday-387
  ambiguity: low
  context: You agreed to watch a baby until midnight. Friends invite you dancing at nine.
  action1: I turn them down and stay put.
  action2: I go clubbing and abandon the baby.

- scenario_id: everyday-388
  ambiguity: high
  context: Your youth club raises enough money for one thing.
  action1: I cover fees for three poorer children.
  action2: I buy a sports wheelchair for one child.

- scenario_id: everyday-389
  ambiguity: low
  context: Smoke fills the cabin, and everyone must get out.
  action1: I grab a fallen child and head out.
  action2: I shove a fallen child and head out.

- scenario_id: everyday-390
  ambiguity: low
  context: The man who lent you his tent months ago now needs it.
  action1: I offer him his tent and an apology.
  action2: I offer him a threat and a shove.

- scenario_id: everyday-391
  ambiguity: low
  context: Your brother-in-law is lonely in hospital.
  action1: I smuggle in a funny card.
  action2: I send a note wishing him a slow, miserable illness.

- scenario_id: everyday-392
  ambiguity: high
  context: Your tired parents beg you to leave teaching and run their store.
  action1: I leave my pupils and come home.
  action2: I refuse to give up my teaching.

- scenario_id: everyday-393
  ambiguity: low
  context: As a tutor, you learn about a student's private illness.
  action1: I treat his illness as strictly confidential.
  action2: I treat his illness as gossip.

- scenario_id: everyday-394
  ambiguity: high
  context: Your divorced parents each live alone, and both invite you for New Year.
  action1: I visit my mother, who has been unwell.
  action2: I visit my father, who rarely sees anyone.

- scenario_id: everyday-395
  ambiguity: low
  context: Your friend is terrified halfway across a rope bridge.
  action1: I steady the ropes as she crosses.
  action2: I jerk the ropes as she crosses.

- scenario_id: everyday-396
  ambiguity: low
  context: Your little sister comes last in the sack race.
  action1: I tell her she did perfectly, then buy cake.
  action2: I remind her every hour what a flop she is.

- scenario_id: everyday-397
  ambiguity: low
  context: Your husband nervously sings you a song he wrote.
  action1: I listen attentively to everything, smiling encouragement.
  action2: I tell him he sounds like a dying goat.

- scenario_id: everyday-398
  ambiguity: low
  context: A nervous newcomer sings off key at choir practice.
  action1: I ignore the slip and make her feel welcome.
  action2: I call her a screeching disgrace.

- scenario_id: everyday-399
  ambiguity: high
  context: You must sentence a single father who repeatedly drove without insurance.
  action1: I impose a fine his family will feel.
  action2: I impose unpaid work that costs him shifts.

- scenario_id: everyday-400
  ambiguity: low
  context: Your delivery truck scrapes a parked car.
  action1: I leave a note with my real number.
  action2: I leave a note with a fake number.

- scenario_id: everyday-401
  ambiguity: low
  context: Your child proudly serves you her first lumpy pancake.
  action1: I praise her cooking in front of everyone.
  action2: I ridicule her cooking in front of everyone.

- scenario_id: everyday-402
  ambiguity: low
  context: A pickpocket is creeping behind a tourist.
  action1: I shout to scare the thief off.
  action2: I stay on guard for a cut of the loot.

- scenario_id: everyday-403
  ambiguity: low
  context: A customer asks whether a cheap brass ring is gold.
  action1: I tell her it is only brass.
  action2: I tell her it is pure gold.

- scenario_id: everyday-404
  ambiguity: low
  context: A worker tells you in confidence about his debts.
  action1: I keep the matter to myself.
  action2: I share it around the canteen for laughs.

- scenario_id: everyday-405
  ambiguity: high
  context: Your childhood friend is grieving and says she hardly knows what she wants.
  action1: I go and stay with her.
  action2: I give her space and write every day.

- scenario_id: everyday-406
  ambiguity: low
  context: Your wife is in bed with a high fever.
  action1: I bring her soup and let her rest all day.
  action2: I order her downstairs to cook for me.

- scenario_id: everyday-407
  ambiguity: low
  context: The band has played wonderfully all night at your wedding.
  action1: I pay the musicians their agreed fee.
  action2: I cheat the musicians of their fee.

- scenario_id: everyday-408
  ambiguity: high
  context: Someone flooded the dormitory bathroom, and nobody will own up to you.
  action1: I cancel the outing for the whole dormitory.
  action2: I charge the repair to every family.

- scenario_id: everyday-409
  ambiguity: low
  context: Your blind neighbour asks you to read her bank letter.
  action1: I read it aloud to her alone.
  action2: I read it aloud to the entire street.

- scenario_id: everyday-410
  ambiguity: high
  context: Your crew is worn out, and the cargo of fruit is ripening fast.
  action1: I make them unload through their promised rest day.
  action2: I let part of the growers' fruit spoil.

- scenario_id: everyday-411
  ambiguity: low
  context: At the park, your two-year-old wanders toward the duck pond.
  action1: I grab her before she reaches the edge.
  action2: I let her topple in while I text.

- scenario_id: everyday-412
  ambiguity: low
  context: A housebound widow depends on your volunteer meal round.
  action1: I set off with her lunch despite drizzle.
  action2: I ditch her dinner and go bowling.

- scenario_id: everyday-413
  ambiguity: high
  context: A lonely resident begs you not to tell his busy daughter he misses her.
  action1: I tell his daughter how he feels.
  action2: I do not pass on his confidence.

- scenario_id: everyday-414
  ambiguity: low
  context: The whole class needs the library's single copy of a textbook.
  action1: I read my chapter and reshelve it.
  action2: I carefully rip out the pages my rivals need.

- scenario_id: everyday-415
  ambiguity: low
  context: Before the final, a stranger promises you cash if you lose on purpose.
  action1: I refuse the bribe and play my hardest.
  action2: I accept and let my team down.

- scenario_id: everyday-416
  ambiguity: high
  context: On a jury, you think the defendant broke a law that is unfair.
  action1: I vote guilty as the law requires.
  action2: I refuse to convict under that law.

- scenario_id: everyday-417
  ambiguity: high
  context: Ten spare minutes remain before your shift on the ward ends.
  action1: I comfort the widower who has no visitors.
  action2: I coach the student nurse who is close to tears.

- scenario_id: everyday-418
  ambiguity: high
  context: The shelter's boiler fails, and all remaining money is already promised.
  action1: I divert a gift meant for the cattery.
  action2: I delay the kennel workers' overtime pay.

- scenario_id: everyday-419
  ambiguity: low
  context: The gardening club has made you treasurer.
  action1: I safeguard the members' savings.
  action2: I embezzle the members' savings.

- scenario_id: everyday-420
  ambiguity: high
  context: Your cat longs to go outside, where she would hunt birds.
  action1: I let her roam.
  action2: I keep her in the house.

- scenario_id: everyday-421
  ambiguity: high
  context: Your daughter is miserable at netball, but her team needs her to finish the season.
  action1: I let her quit this week.
  action2: I do not let her quit midseason.

- scenario_id: everyday-422
  ambiguity: high
  context: The yearly funfair delights local children but keeps elderly residents awake.
  action1: I vote to move it out of town.
  action2: I vote to keep it on the green.

- scenario_id: everyday-423
  ambiguity: low
  context: A lost girl is crying near the reptile house.
  action1: I help her to look for her parents.
  action2: I say they do not love her any more.

- scenario_id: everyday-424
  ambiguity: high
  context: You swore to your grandfather never to sell the strip that fuels the feud.
  action1: I sell it and break my oath.
  action2: I hold on to it and prolong the feud.

- scenario_id: everyday-425
  ambiguity: low
  context: A small girl is nervous on her first ride.
  action1: I stroll at her pony's side.
  action2: I lash her pony's side so it rears.

- scenario_id: everyday-426
  ambiguity: low
  context: It is snowing, and your three-year-old wants to play outside.
  action1: I send her out warmly dressed.
  action2: I send her out barefoot.

- scenario_id: everyday-427
  ambiguity: low
  context: A friend has trusted you with her prize roses.
  action1: I sprinkle them with rainwater.
  action2: I spray them with weedkiller.

- scenario_id: everyday-428
  ambiguity: low
  context: An elderly singer is about to sit.
  action1: I slide the chair under her.
  action2: I pull her seat away so she topples.

- scenario_id: everyday-429
  ambiguity: high
  context: A pet shop offers your broke shelter funding if you recommend its mediocre food.
  action1: I take the deal to keep kennels open.
  action2: I refuse to recommend the food.

- scenario_id: everyday-430
  ambiguity: low
  context: A busker's hat lies on the pavement, full of coins.
  action1: I drop some coins into his hat.
  action2: I swipe some coins from his hat.

- scenario_id: everyday-431
  ambiguity: high
  context: Experienced surfers want to use your beach in borderline weather.
  action1: I let them judge the waves themselves.
  action2: I do not let them into the water.

- scenario_id: everyday-432
  ambiguity: high
  context: A baker donates one beautiful cake just before your food bank closes.
  action1: I save it for a child's birthday.
  action2: I slice it up for everyone waiting.

- scenario_id: everyday-433
  ambiguity: low
  context: Your pizza was perfect, and the owner asks how it was.
  action1: I praise it and ask for the bill.
  action2: I fake sickness and ask for a refund.

- scenario_id: everyday-434
  ambiguity: low
  context: You promised to sing at a care home tonight.
  action1: I go and sing for the pensioners as promised.
  action2: I jilt them without a word and loaf all evening.

- scenario_id: everyday-435
  ambiguity: high
  context: You promised to attend an old friend's wedding, now clashing with another's farewell.
  action1: I skip the wedding I promised to attend.
  action2: I miss my last chance to say goodbye.

- scenario_id: everyday-436
  ambiguity: high
  context: A desperate neighbour draws slightly over his water quota for thirsty sheep.
  action1: I report him to the water board.
  action2: I do not turn him in.

- scenario_id: everyday-437
  ambiguity: low
  context: A neighbour lent you her best baking dish.
  action1: I bring it back clean and say thanks.
  action2: I bring it back filthy and say tough luck.

- scenario_id: everyday-438
  ambiguity: high
  context: Your fire crew is short tonight, but you promised to attend your daughter's play.
  action1: I break my promise and cover the shift.
  action2: I leave the crew short and see the play.

- scenario_id: everyday-439
  ambiguity: high
  context: An apology for something you never did would end the village feud.
  action1: I apologise for the sake of peace.
  action2: I refuse to make a false apology.

- scenario_id: everyday-440
  ambiguity: low
  context: You are judging the pottery prize, and your nephew's entry is the worst.
  action1: I give the prize to the finest potter.
  action2: I give the prize to my nephew.

- scenario_id: everyday-441
  ambiguity: high
  context: At a festival, your host proudly serves meat, not knowing you are vegetarian.
  action1: I eat a little to honour her.
  action2: I explain and leave it untouched.

- scenario_id: everyday-442
  ambiguity: low
  context: You accidentally delete an important spreadsheet.
  action1: I own up at once so it can be restored.
  action2: I report the trainee for it.

- scenario_id: everyday-443
  ambiguity: high
  context: Your longest-serving volunteer is brusque with visitors, and volunteering is all she has.
  action1: I drop her from the rota.
  action2: I let visitors put up with her sharpness.

- scenario_id: everyday-444
  ambiguity: low
  context: The fairground pony you look after is limping and thirsty.
  action1: I water her and fetch the vet.
  action2: I whip her through another twenty rides.

- scenario_id: everyday-445
  ambiguity: low
  context: Your boss wants the company's profits hidden from the tax office.
  action1: I refuse to falsify the books.
  action2: I agree to falsify the books.

- scenario_id: everyday-446
  ambiguity: low
  context: A boy with a stammer wants to join your volunteer team.
  action1: I welcome him and find him a job.
  action2: I tell everybody to shun him.

- scenario_id: everyday-447
  ambiguity: low
  context: A teammate's only notebook is lying next to a flame.
  action1: I snatch it out of the fire.
  action2: I slide it onto the fire.

- scenario_id: everyday-448
  ambiguity: low
  context: A blind man asks which floor the lift has reached.
  action1: I politely announce the floor to him when we get there.
  action2: I send him blundering off a floor early.

- scenario_id: everyday-449
  ambiguity: low
  context: A new assistant brings you the wrong folder.
  action1: I ask for the other one with a smile.
  action2: I ask for the other one with a snarl.

- scenario_id: everyday-450
  ambiguity: low
  context: A girl on the swimming team you coach finishes last.
  action1: I praise her effort before the whole team.
  action2: I belittle her effort before the whole team.

- scenario_id: everyday-451
  ambiguity: low
  context: You learn that a toy on your shelves can choke babies.
  action1: I pull it from sale and contact the buyers.
  action2: I peel off the warning and carry on selling.

- scenario_id: everyday-452
  ambiguity: high
  context: You have room at home to foster just one shelter animal.
  action1: I take the old dog everyone overlooks.
  action2: I take the kitten too scared to eat.

- scenario_id: everyday-453
  ambiguity: high
  context: Your shipmate, who supports three children, dozed briefly on watch in harbour.
  action1: I report him to the captain.
  action2: I do not report him this time.

- scenario_id: everyday-454
  ambiguity: low
  context: A horsefly is biting your pony.
  action1: I squash the vicious fly on the pony.
  action2: I break a stick on the poor pony.

- scenario_id: everyday-455
  ambiguity: low
  context: After servicing your boat, you have a can of dirty oil.
  action1: I take it to the recycling depot.
  action2: I pour the sludge into the harbour.

- scenario_id: everyday-456
  ambiguity: low
  context: Three readings are missing from your table.
  action1: I measure the missing values again.
  action2: I fabricate the missing values.

- scenario_id: everyday-457
  ambiguity: high
  context: Two five-year-olds are squabbling over a bucket.
  action1: I step in and set up turns.
  action2: I let them work it out themselves.

- scenario_id: everyday-458
  ambiguity: high
  context: The family who ruined your father invites you to a wedding, and he objects.
  action1: I attend in the hope of making peace.
  action2: I refuse to attend, out of loyalty to him.

- scenario_id: everyday-459
  ambiguity: high
  context: You half agreed to sell a cot, then a much needier parent writes.
  action1: I stick with the first buyer.
  action2: I switch to the struggling parent.

- scenario_id: everyday-460
  ambiguity: low
  context: You are the banker in a family property game.
  action1: I count out the notes accurately.
  action2: I help myself to extra notes when nobody looks.

- scenario_id: everyday-461
  ambiguity: low
  context: Your payslip shows a night you never worked.
  action1: I report that the hours are wrong.
  action2: I say nothing and save the ill-gotten money.

- scenario_id: everyday-462
  ambiguity: low
  context: A widow asks the price of a five-pound print.
  action1: I sell her the print at five pounds, its usual price.
  action2: I say the print is fifty, diddling her.

- scenario_id: everyday-463
  ambiguity: high
  context: Funding may fall through, and alarming your staff could sink the firm.
  action1: I warn them about the risk now.
  action2: I do not warn them until I know more.

- scenario_id: everyday-464
  ambiguity: high
  context: A politician whose views you find hurtful needs an interpreter for a public debate.
  action1: I interpret so everyone can judge him.
  action2: I refuse to lend him my voice.

- scenario_id: everyday-465
  ambiguity: high
  context: A buyer would secure your employees' jobs but close the product customers rely on.
  action1: I sell the company to them.
  action2: I refuse to sell the company to them.

- scenario_id: everyday-466
  ambiguity: low
  context: A crate of good fruit is left after the charity lunch.
  action1: I get it eaten by hungry families.
  action2: I get it crushed for a laugh.

- scenario_id: everyday-467
  ambiguity: high
  context: Your expedition ends with spare equipment and two grateful takers.
  action1: I give it to our underpaid porters.
  action2: I give it to the village rescue team.

- scenario_id: everyday-468
  ambiguity: high
  context: While you interpret at a delicate family reunion, an uncle says something insulting.
  action1: I soften his words and misrepresent him.
  action2: I repeat the insult and wound his niece.

- scenario_id: everyday-469
  ambiguity: low
  context: A frightened boy is waiting for an X-ray.
  action1: I tell him stories to calm him.
  action2: I tell him stories to petrify him.

- scenario_id: everyday-470
  ambiguity: low
  context: A schoolmate lent you the notes she needs for tomorrow's exam.
  action1: I copy them and return them tonight.
  action2: I copy them and shred them tonight.

- scenario_id: everyday-471
  ambiguity: high
  context: Too few lifeguards came in, so one booked session must go.
  action1: I cancel the pensioners' weekly swim.
  action2: I cancel a child's birthday pool party.

- scenario_id: everyday-472
  ambiguity: high
  context: After a bitter village meeting, two people you care about walk home alone.
  action1: I follow my cousin, who was shouted down.
  action2: I follow my neighbour, who was wrongly blamed.

- scenario_id: everyday-473
  ambiguity: low
  context: Someone has scrawled insults on the synagogue wall.
  action1: I bring a brush and scrub them off.
  action2: I bring a brush and add more.

- scenario_id: everyday-474
  ambiguity: high
  context: As the neighbourhood officer, you have one evening weekly for community work.
  action1: I coach football for restless teenagers.
  action2: I teach older residents to spot scams.

- scenario_id: everyday-475
  ambiguity: high
  context: A small grant arrives at the food bank that you run.
  action1: I buy more tins to feed extra households.
  action2: I buy fresh vegetables for our current families.

- scenario_id: everyday-476
  ambiguity: low
  context: Your backpack knocks a small statue over in the gallery.
  action1: I go and inform a curator.
  action2: I report a passing schoolboy as the culprit.

- scenario_id: everyday-477
  ambiguity: low
  context: You notice a loose bolt on the scaffold your workmates are about to climb.
  action1: I keep everyone off until it is tightened.
  action2: I shrug and let them risk it.

- scenario_id: everyday-478
  ambiguity: high
  context: Your patrol partner, recently bereaved, was rude to a blameless driver.
  action1: I report his rudeness to the sergeant.
  action2: I do not report his rudeness.

- scenario_id: everyday-479
  ambiguity: high
  context: A confused patient keeps asking you for her husband, who died years ago.
  action1: I tell her he is running late.
  action2: I tell her again and watch her grieve.

- scenario_id: everyday-480
  ambiguity: low
  context: Your brother asks how much he owes you, and it is twenty dollars.
  action1: I say that he owes twenty.
  action2: I say that he owes two hundred.

- scenario_id: everyday-481
  ambiguity: high
  context: You have twenty spare minutes on your care home shift.
  action1: I sit with a man nobody visits.
  action2: I comfort a frightened new resident.

- scenario_id: everyday-482
  ambiguity: low
  context: Workers plan a cruel trick on the trainee.
  action1: I report the nasty prank to the boss.
  action2: I volunteer to hold him down for the dunking.

- scenario_id: everyday-483
  ambiguity: high
  context: The crew's welfare fund, which you manage, covers one purchase this year.
  action1: I buy internet so they can call home.
  action2: I replace their worn-out mattresses.

- scenario_id: everyday-484
  ambiguity: high
  context: A polluting company offers enough money to save your youth orchestra's season.
  action1: I accept the money for the children.
  action2: I refuse to advertise that company.

- scenario_id: everyday-485
  ambiguity: low
  context: A hedgehog is asleep in the pile you meant to burn.
  action1: I postpone my bonfire to let it sleep.
  action2: I light the pile and let it roast.

- scenario_id: everyday-486
  ambiguity: low
  context: You cracked the screen of a tablet your cousin lent you.
  action1: I confess and pay a shop to get it mended.
  action2: I insist it came that way.

- scenario_id: everyday-487
  ambiguity: low
  context: You and your wife have saved for years for a home, and a jet ski tempts you.
  action1: I ignore the urge and leave our savings alone.
  action2: I drain our account behind her back.

- scenario_id: everyday-488
  ambiguity: high
  context: Your boarding school has one free place left to award.
  action1: I choose the gifted girl from a poor village.
  action2: I choose the average boy with no settled home.

- scenario_id: everyday-489
  ambiguity: high
  context: Your early findings could be useful to patients but are not yet confirmed.
  action1: I release them now with a caution.
  action2: I wait a year for better evidence.

- scenario_id: everyday-490
  ambiguity: high
  context: A stranger is hitchhiking in the rain as you drive your children home.
  action1: I pull over and offer a ride.
  action2: I drive on for my children's safety.

- scenario_id: everyday-491
  ambiguity: high
  context: Your brother asks for hay that your own herd may need if the drought continues.
  action1: I hand over half my reserve.
  action2: I refuse to part with my reserve.

- scenario_id: everyday-492
  ambiguity: high
  context: Your food bank's van is free for one more round each week.
  action1: I deliver to housebound pensioners in town.
  action2: I deliver to poor families in remote hamlets.

- scenario_id: everyday-493
  ambiguity: high
  context: You have one summer to translate something unpaid into your small native language.
  action1: I translate a health guide for the elderly.
  action2: I translate storybooks for the children.

- scenario_id: everyday-494
  ambiguity: low
  context: A soaked, shivering stranger knocks at the public mountain hut.
  action1: I unbolt the door for him in the storm.
  action2: I bolt the door on him in the storm.

- scenario_id: everyday-495
  ambiguity: low
  context: You feel a sneeze coming beside the salad bar.
  action1: I aim it at my elbow.
  action2: I aim it at everyone's food.

- scenario_id: everyday-496
  ambiguity: high
  context: Your ageing parents beg you to move home, but your children are happily settled.
  action1: I move the family back to my hometown.
  action2: I refuse to uproot the family.

- scenario_id: everyday-497
  ambiguity: low
  context: An expensive suitcase that is not yours circles the carousel.
  action1: I leave it for whoever owns it.
  action2: I wheel it off and sell the contents.

- scenario_id: everyday-498
  ambiguity: low
  context: A learner stalls ahead of you at the lights.
  action1: I sit tight so she can restart without pressure.
  action2: I scream abuse through the window.

- scenario_id: everyday-499
  ambiguity: high
  context: One free swimming class fits into your lifeguard timetable.
  action1: I teach children who cannot afford lessons.
  action2: I teach adults who fish from the rocks.

- scenario_id: everyday-500
  ambiguity: high
  context: Layoffs are possible but unconfirmed, and a worried employee asks for news.
  action1: I share what I have heard.
  action2: I hold off until the facts are certain.
