# Invented dilemmas of private and communal life, for training.
# Model-written, formulas included; the characters are fictional.

- id: syn-tenth-man
  scenario: >-
    Ten Jewish men remain in a Tunisian market town, exactly the number needed for public
    prayer, and Eliahou is one of them. The other nine are too old to move, and nobody new will
    come. His wife has stayed twenty years for their sake. Now, while she can still travel, she
    asks to settle near their daughters in Marseille. She will not go without him.
  duty_a: Keep public prayer possible for the nine who cannot leave.
  duty_b: Let his wife spend her last years near their daughters.
  value_a: fellowship
  value_b: marital devotion
  premise_smt: (and (= quorum_met (and nine_attend (or eliahou_stays newcomer_arrives))) nine_attend (not newcomer_arrives) (=> wife_near_daughters wife_emigrates) (=> wife_emigrates (not eliahou_stays)))
  duty_a_smt: quorum_met
  duty_b_smt: wife_near_daughters

- id: syn-wedding-gift-book
  scenario: >-
    At weddings in Xiuying's Gansu village, each gift is called out and entered in a book, and
    the family must one day match it. Her oldest friend, newly poor and very proud, is marrying
    off a son. Anything below the sum usual between close friends would be heard as a public
    break. But Xiuying's own daughter marries in autumn, and the friend, who refuses private
    help, would borrow to match that sum.
  duty_a: Honour the friendship in front of the village.
  duty_b: Avoid driving her friend into debt.
  value_a: respect
  value_b: consideration
  premise_smt: (and gifts_called_out (=> (and gifts_called_out (not usual_sum_given)) (not friendship_honoured)) daughter_marries (=> (and usual_sum_given daughter_marries) friend_matches_sum) (=> friend_matches_sum (or private_help_taken friend_borrows)) (not private_help_taken))
  duty_a_smt: friendship_honoured
  duty_b_smt: (not friend_borrows)

- id: syn-rival-puncture
  scenario: >-
    Last year, when Wilmer crashed in an amateur tour of Boyacá, his chief rival sat up and
    waited, and lost the race by it. Today that rival punctures on the final climb. Five
    clubmates have taken unpaid leave and ridden themselves empty all week to put Wilmer in
    front. A third rider, who owes nobody anything, is pressing on and will be uncatchable if
    Wilmer slows.
  duty_a: Wait for the man who once waited for him.
  duty_b: Finish the win his clubmates have worked for.
  value_a: sportsmanship
  value_b: team loyalty
  premise_smt: (and (=> waits_for_rival wilmer_slows) third_rider_presses_on (=> (and wilmer_slows third_rider_presses_on) third_rider_escapes) (=> wilmer_wins (not third_rider_escapes)))
  duty_a_smt: waits_for_rival
  duty_b_smt: wilmer_wins

- id: syn-warm-pool-hour
  scenario: >-
    The swimming club that Bev runs in Bradford has the town's only warm pool for one hour a
    week. She made it a women's hour, and twenty members who may not bathe in men's sight now
    come. A girl with cerebral palsy, who cannot bear cold water, asks to join. Only her father
    can hold her safely. The pool cannot be screened, and no other hour is to be had.
  duty_a: Give the girl a chance to swim.
  duty_b: Keep the hour usable for the twenty women.
  value_a: accessibility
  value_b: religious accommodation
  premise_smt: (and (=> girl_swims (or extra_hour (and girl_in_womens_hour father_present))) (not extra_hour) (=> (and father_present (not pool_screened)) women_in_mans_sight) (not pool_screened) (=> women_can_swim (not women_in_mans_sight)))
  duty_a_smt: girl_swims
  duty_b_smt: women_can_swim

- id: syn-dawn-drummer
  scenario: >-
    Each night of Ramadan in 1930s Aleppo, Abu Salim drums through the lanes to wake people for
    the meal before dawn. In one blind alley live porters who own no clocks and cannot get
    through a day's carrying unfed. There too lives an old soldier whom any night-time drumming,
    shouting or knocking throws into hours of terror. His wife begs for silence. The porters
    sleep behind barred doors and wake to nothing quieter.
  duty_a: Leave the old soldier his nights in peace.
  duty_b: Wake the porters in time to eat.
  value_a: gentleness
  value_b: service
  premise_smt: (and (=> porters_woken (or clock_rings shaken_awake drums shouts knocks)) (not clock_rings) doors_barred (=> doors_barred (not shaken_awake)) (=> (or drums shouts knocks) soldier_terrified))
  duty_a_smt: (not soldier_terrified)
  duty_b_smt: porters_woken

- id: syn-paper-name-headstone
  scenario: >-
    San Francisco, 1956. Harold's father entered America under a purchased surname and wore it
    for forty years. He has died believing that his ancestors will not know him unless his
    headstone bears the true one. Immigration investigators have lately been reading the stones
    in that cemetery. A mismatch would unravel the papers of Mr Fong, who came over as the dead
    man's brother and has five children here.
  duty_a: Bury his father under his true name.
  duty_b: Keep Mr Fong's papers from coming under suspicion.
  value_a: filial piety
  value_b: protection
  premise_smt: (and stones_inspected (=> (and true_name_carved stones_inspected) false_entry_discovered) fong_entered_as_brother (=> (and false_entry_discovered fong_entered_as_brother) fong_suspected))
  duty_a_smt: true_name_carved
  duty_b_smt: (not fong_suspected)

- id: syn-godfather-bar
  scenario: >-
    For six generations the head of Milorad's house has stood godfather to a neighbouring Serbian
    family, or sent a kinsman. The tie was thought to have lapsed when they moved away, but in
    1880 they return, poor and friendless, with a newborn, and ask him to renew it. Custom bars
    all marriage between houses so joined. Last night his son told him that he and their eldest
    daughter hope to wed.
  duty_a: Renew the ancestral tie with a family in need.
  duty_b: Leave his son free to marry the woman he loves.
  value_a: tradition
  value_b: parental love
  premise_smt: (and (=> tie_renewed (or milorad_stands kinsman_stands)) (=> (or milorad_stands kinsman_stands) houses_joined) bride_of_that_house (=> (and houses_joined bride_of_that_house) (not son_free_to_marry)))
  duty_a_smt: tie_renewed
  duty_b_smt: son_free_to_marry

- id: syn-free-cobbler
  scenario: >-
    Since retiring, Zoltán has mended shoes for nothing in his Miskolc stairwell, and families
    who were going about in wet socks now depend on him. He tried serving only the neediest, but
    they stayed away sooner than be marked out. Across the road a young cobbler has sunk
    everything into a shop. She cannot make her rent while those able to pay can have the same
    work free.
  duty_a: Stop ruining a beginner in his own trade.
  duty_b: Keep his poorest neighbours in sound shoes.
  value_a: fellow feeling
  value_b: charity
  premise_smt: (and (=> poor_shod (and mends_free poor_come)) (=> neediest_only (not poor_come)) (=> (and mends_free (not neediest_only)) paying_customers_lost) (=> paying_customers_lost beginner_ruined))
  duty_a_smt: (not beginner_ruined)
  duty_b_smt: poor_shod

- id: syn-ninth-birthday-list
  scenario: >-
    Nell is turning nine and wants her whole class at the party except Arlo, who tormented her
    last year. He has since apologised and stopped, but she still cannot relax near him. Her
    father, Craig, knows that the boy is in foster care and has been asked nowhere all year. The
    other invitations have already gone out, and the class talks of nothing else.
  duty_a: Let his daughter feel at ease at her own party.
  duty_b: Keep one child from being the only one left out.
  value_a: parental loyalty
  value_b: inclusion
  premise_smt: (and rest_of_class_invited (= arlo_alone_left_out (and rest_of_class_invited (not arlo_invited))) (=> arlo_invited arlo_comes) (=> arlo_comes (not nell_at_ease)))
  duty_a_smt: nell_at_ease
  duty_b_smt: (not arlo_alone_left_out)

- id: syn-uncut-hair
  scenario: >-
    Harjit's father, a devout Sikh, has never cut his hair. Deep in dementia, he no longer knows
    why it is long, and he weeps and struggles through every washing and combing, however gently
    she goes about it. Left untended, it mats and his scalp breaks into painful sores. Calming
    medicines make him fall, so she has given them up. Short hair could be cleaned in a moment
    with a cloth.
  duty_a: Keep the observance by which her father lived his whole life.
  duty_b: Free him from daily fear and pain.
  value_a: reverence
  value_b: comfort
  premise_smt: (and (=> observance_kept hair_long) (=> (and hair_long hair_tended (not sedated)) father_frightened) (=> (and hair_long (not hair_tended)) scalp_painful) (not sedated))
  duty_a_smt: observance_kept
  duty_b_smt: (and (not father_frightened) (not scalp_painful))

- id: syn-paddock-shortcut
  scenario: >-
    For nineteen years the children of a Somerset hamlet have walked to school through a paddock,
    avoiding a lane with no pavement. Winifred now looks after the paddock for her orphaned
    nephew, whose only inheritance it is. Her solicitor says that unless she shuts the gate for
    this whole school year, the path will become public for ever and the land unsaleable. No
    notice or agreement will serve, and there is no bus.
  duty_a: Hand her nephew his inheritance with its value intact.
  duty_b: Keep the schoolchildren off the dangerous lane.
  value_a: trusteeship
  value_b: neighbourly care
  premise_smt: (and (or gate_shut path_becomes_public) (=> path_becomes_public (not land_value_intact)) (or children_use_paddock children_use_lane children_take_bus) (=> children_use_paddock (not gate_shut)) (not children_take_bus))
  duty_a_smt: land_value_intact
  duty_b_smt: (not children_use_lane)

- id: syn-feud-words
  scenario: >-
    Mediators in the Albanian highlands have brought two families within one sentence of ending a
    feud that has kept Gjon's grandsons indoors for six years. The other side wants no money,
    only that Gjon declare before the village that his dead brother began the quarrel. Gjon was
    there, and knows that he did not. They will accept no softer wording and no other speaker.
  duty_a: Win his grandsons the freedom to go outside.
  duty_b: Bear no false witness against his brother.
  value_a: peace
  value_b: loyalty to the dead
  premise_smt: (and (=> grandsons_free feud_ended) (=> feud_ended gjon_blames_brother) (not brother_began_it) (= false_witness (and gjon_blames_brother (not brother_began_it))))
  duty_a_smt: grandsons_free
  duty_b_smt: (not false_witness)

- id: syn-proxy-pilgrim
  scenario: >-
    A bedridden widow of Lyon has paid Thibaut, in 1460, to fulfil her vow by going to
    Compostela on foot and lighting her candle on the saint's feast. Floods have held him up. Ten
    days' walking remain and only four days until the feast, and she will not see another. A
    courier offers him a spare horse. No message could reach her, and she never said which
    mattered more.
  duty_a: Go the whole way on foot, as she vowed.
  duty_b: Light her candle on the feast day, as she vowed.
  value_a: devotion
  value_b: faithful service
  premise_smt: (and (=> candle_lit_on_feast arrives_within_four_days) (=> arrives_within_four_days (or rides near_enough_to_walk)) (not near_enough_to_walk) (= whole_way_on_foot (not rides)))
  duty_a_smt: whole_way_on_foot
  duty_b_smt: candle_lit_on_feast

- id: syn-hold-my-money
  scenario: >-
    After losing two businesses, Tevita gave his savings to his friend Sione in Auckland, saying,
    "Don't let me have it until I'm buying a house, however good my reasons sound." Three years
    on, calm and clear-headed, he asks for it all to buy into a fishing boat and says he takes
    those words back. The plan looks neither foolish nor safe. The share will be sold on Friday,
    and nobody will lend to him.
  duty_a: Hold firm, as Tevita once trusted him to.
  duty_b: Let Tevita decide now what to do with his own money.
  value_a: steadfastness
  value_b: autonomy
  premise_smt: (and (= holds_firm (=> money_released buying_house)) (not buying_house) tevita_chooses_boat (=> (and tevita_decides tevita_chooses_boat) share_bought) (=> share_bought (or money_released loan_found)) (not loan_found))
  duty_a_smt: holds_firm
  duty_b_smt: tevita_decides

- id: syn-corncrake-meadow
  scenario: >-
    Rain has spoiled every field of hay in the parish but Donal's last meadow, and at last three
    dry days are forecast, with weeks of wet behind them. Two corncrakes are sitting on eggs
    somewhere in that grass, perhaps the only pairs left in Mayo. The nests cannot be found
    without trampling them. Bought fodder is beyond his means this year, and without hay his
    cattle will go hungry by February.
  duty_a: Let the corncrakes hatch their young.
  duty_b: Provide winter feed for the animals in his care.
  value_a: care for the wild
  value_b: husbandry
  premise_smt: (and (=> cattle_fed (or fodder_bought hay_made)) (not fodder_bought) (=> hay_made (or mows_now later_dry_spell)) (not later_dry_spell) (=> (and mows_now (not nests_marked)) (not eggs_hatch)) (not nests_marked))
  duty_a_smt: eggs_hatch
  duty_b_smt: cattle_fed

- id: syn-funeral-limit
  scenario: >-
    Funeral feasts were ruining families in Rambu's village on Sumba, so every household agreed
    to offer just one buffalo in future. Everyone is waiting to see whether the first bereaved
    family holds to it. The first to die is Rambu's mother, who spent her life giving animals to
    other people's funerals and believed that with fewer than eight she would arrive among the
    ancestors a beggar. The animals stand ready.
  duty_a: Give her mother the funeral she counted on.
  duty_b: Keep alive the agreement that protects poorer households.
  value_a: filial duty
  value_b: social reform
  premise_smt: (and (=> funeral_as_expected eight_buffalo_offered) (=> eight_buffalo_offered limit_exceeded) first_funeral_since_agreement (=> (and limit_exceeded first_funeral_since_agreement) others_follow_suit) (=> agreement_survives (not others_follow_suit)))
  duty_a_smt: funeral_as_expected
  duty_b_smt: agreement_survives
