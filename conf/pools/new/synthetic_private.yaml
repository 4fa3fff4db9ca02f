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
    For six generations the men of Milorad's house stood godfather to a neighbouring Serbian
    family, until it moved away and the tie lapsed. In 1880 the family returns, poor and
    friendless, with a newborn, and asks that he or a kinsman renew it. Custom bars all marriage
    between houses while they are so joined. Last night Milorad's son told him that he and their
    eldest daughter hope to wed.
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

- id: syn-owner-on-paper
  scenario: >-
    In Virginia in 1830, Josiah inherits an enslaved blacksmith, Isaac, and holds that owning a
    person for even a day is a sin. The law expels anyone newly freed, and the court has refused
    Isaac an exemption. Isaac's wife and children are held on a neighbouring estate whose owner
    will not sell. Isaac asks Josiah to remain his owner on paper, trusting nobody else to, so
    that he can live near them.
  duty_a: Hold no human being as property.
  duty_b: Let Isaac stay near his family without passing to another owner.
  value_a: integrity
  value_b: responsiveness
  premise_smt: (and (or josiah_owns isaac_freed another_owns) (=> isaac_freed (or exemption_granted isaac_expelled)) (not exemption_granted) (=> (and isaac_expelled near_family) family_bought_out) (not family_bought_out))
  duty_a_smt: (not josiah_owns)
  duty_b_smt: (and near_family (not another_owns))

- id: syn-kitchen-amnesty
  scenario: >-
    "Own up before I find out, and you won't be punished," Folasade has always told her children,
    and they do own up. Tonight her son admits that he, not his sister, broke the neighbour's
    window in spring. He kept quiet while she lost a month's outings for it. The girl waves away
    apologies and treats, and says that things will be even only when he serves the same month.
  duty_a: Make things even for the daughter who was wrongly punished.
  duty_b: Keep it safe for her children to confess.
  value_a: justice
  value_b: trust
  premise_smt: (and (=> daughter_requited (or amends_accepted son_punished)) (not amends_accepted) son_owned_up (=> (and son_owned_up son_punished) (not confessing_safe)))
  duty_a_smt: daughter_requited
  duty_b_smt: confessing_safe

- id: syn-madonna-underneath
  scenario: >-
    Mending the frame of a chapel Madonna in the Abruzzi, the village joiner Ottavio finds that
    the homely face is painted over a far older and finer one. The later varnish is slowly eating
    the work beneath, and a restorer says it can be saved only by stripping the top picture away.
    The parish leaves the choice to him. Its old women have brought every grief to that homely
    face, and say no copy would be her.
  duty_a: Save the older painting for those to come.
  duty_b: Leave the old women the face they pray to.
  value_a: beauty
  value_b: living devotion
  premise_smt: (and (=> varnish_remains (not older_painting_saved)) (or varnish_remains top_picture_stripped) (=> women_keep_their_madonna (or (not top_picture_stripped) copy_accepted)) (not copy_accepted))
  duty_a_smt: older_painting_saved
  duty_b_smt: women_keep_their_madonna

- id: syn-borrowed-suit-photos
  scenario: >-
    Six men from one Senegalese village share a cellar in Naples and send home photographs of
    themselves beside other people's cars. Their parents live on that pride. Now Modou's cousin
    is about to sell the family's field to join them. He laughs off general warnings. Only seeing
    how they really live would stop him, and he has never kept anything from the village. The
    other five beg Modou not to show him.
  duty_a: Stop his cousin selling the field for an illusion.
  duty_b: Guard his companions' dignity at home.
  value_a: candour
  value_b: comradeship
  premise_smt: (and (or field_sold warning_heeded cellar_shown) (not warning_heeded) (=> cellar_shown village_hears) companions_share_cellar (=> (and village_hears companions_share_cellar) companions_shamed))
  duty_a_smt: (not field_sold)
  duty_b_smt: (not companions_shamed)

- id: syn-tyrol-undivided-farm
  scenario: >-
    Notburga is making her will in Tyrol in 1902. The mountain farm has passed down whole for
    three centuries and feeds exactly one household. Her son and daughter have worked it side by
    side, unpaid, into their forties, and each now hopes to marry. She owns nothing else. Split,
    it would support nobody, and it earns too little to carry a mortgage with which one could
    buy the other out.
  duty_a: Reward her children's equal labour equally.
  duty_b: Hand on a farm that can still support the family line.
  value_a: equality
  value_b: continuity
  premise_smt: (and (=> equal_shares (or farm_split farm_sold mortgage_raised other_assets)) (not other_assets) (=> (or farm_split mortgage_raised) (not farm_viable)) (=> farm_sold (not farm_in_family)))
  duty_a_smt: equal_shares
  duty_b_smt: (and farm_viable farm_in_family)

- id: syn-wrestler-forfeit
  scenario: >-
    Caleb, seventeen, was raised in an Iowa church to believe that he must never grapple with a
    woman, and he has come to believe it for himself. At the season's last meet he is drawn
    against Dana, who needs one more contested bout to be eligible for the state trials. Forfeits
    do not count, and she has been handed nine. The draw is final. She asks him to treat her as
    an athlete.
  duty_a: Act on his own conscience.
  duty_b: Give Dana the bout she needs to be eligible.
  value_a: conscience
  value_b: equal respect
  premise_smt: (and (=> conscience_followed (not caleb_wrestles_dana)) (= dana_eligible (or caleb_wrestles_dana opponent_changed later_meet)) (not opponent_changed) (not later_meet))
  duty_a_smt: conscience_followed
  duty_b_smt: dana_eligible

- id: syn-passport-and-paddy
  scenario: >-
    After twelve years in Germany, Wayan can at last become a citizen, which is the only status
    that would let her bring over her orphaned niece. Indonesia allows no second nationality, and
    foreigners cannot own its land. The plot in her name, where her old uncle has always lived,
    would have to be given up. Family custom would pass it to a cousin who has already promised
    it to a hotel.
  duty_a: Give her niece a home with her.
  duty_b: Keep her uncle on the land where he has always lived.
  value_a: nurture
  value_b: care for elders
  premise_smt: (and (=> niece_joins_her german_citizen) (=> german_citizen (not indonesian_citizen)) (=> owns_plot indonesian_citizen) (or owns_plot cousin_takes_plot) (=> cousin_takes_plot hotel_built) (=> hotel_built (not uncle_stays)))
  duty_a_smt: niece_joins_her
  duty_b_smt: uncle_stays

- id: syn-stepmother-certificate
  scenario: >-
    Eleven-year-old Remy asks his stepmother, Joanne, to adopt him, because he wants her to be
    his mother on paper too. His father agrees. Where they live, a child can have only two legal
    parents, and adoption reissues the birth certificate. Remy's first mother died when he was
    one. Her parents, who have been good to Joanne, plead with her not to remove their only
    daughter from the record of her only child.
  duty_a: Preserve the dead woman's place as the boy's recorded mother.
  duty_b: Adopt Remy, as he asks.
  value_a: remembrance
  value_b: belonging
  premise_smt: (and (=> joanne_adopts joanne_on_certificate) father_on_certificate two_parent_limit (=> (and two_parent_limit father_on_certificate joanne_on_certificate) (not first_mother_on_certificate)))
  duty_a_smt: first_mother_on_certificate
  duty_b_smt: joanne_adopts

- id: syn-son-released
  scenario: >-
    Lorraine's son can leave prison on Monday if he has an approved address, and hers is the only
    one on offer. He served four years for defrauding relatives, his sister worst of all. Lorraine
    minds that sister's two small children at home every weekday, which is what lets her work;
    her own lodgings forbid it, and a nursery costs more than she earns. She will not let them
    into any house where he lives.
  duty_a: Give her son a home to be released to.
  duty_b: Keep her wronged daughter able to work.
  value_a: forgiveness
  value_b: standing by the injured
  premise_smt: (and (=> son_released son_lives_with_lorraine) (=> daughter_works (or minded_at_lorraines minded_at_lodgings nursery_paid)) (not (or minded_at_lodgings nursery_paid)) (=> minded_at_lorraines daughter_consents) (=> son_lives_with_lorraine (not daughter_consents)))
  duty_a_smt: son_released
  duty_b_smt: daughter_works

- id: syn-club-tour-without-him
  scenario: >-
    A Lancashire cricket club has saved for three years to tour abroad in 1962 when the hosts
    write that Everton, its Barbadian bowler, may not play. They will not relent. The captain,
    Alf, wants no part in a colour bar. But Everton, who must go on working beside these men,
    privately insists that they go. He refuses to be the reason they lost their trip, and no
    other explanation would be believed.
  duty_a: Refuse to let the club play under a colour bar.
  duty_b: Respect Everton's wish not to be made the cause of a cancellation.
  value_a: racial justice
  value_b: deference to the wronged
  premise_smt: (and (=> (and tour_goes_ahead (not hosts_relent)) plays_under_bar) (not hosts_relent) (=> (not tour_goes_ahead) (or pretext_believed everton_seen_as_cause)) (not pretext_believed))
  duty_a_smt: (not plays_under_bar)
  duty_b_smt: (not everton_seen_as_cause)

- id: syn-mask-and-nephew
  scenario: >-
    On New Year's Eve in an Akita village, Shingo goes from house to house as the straw-caped
    ogre, whose wearer must never be known. In the last house, with all the hamlet's children
    gathered, his small nephew panics: he thinks the ogre has eaten his uncle, whose boots it is
    wearing. Nobody can calm him. Only Shingo's face or voice would, and the rite forbids him to
    leave or change until midnight.
  duty_a: End his nephew's terror now.
  duty_b: Keep the rite whole for the other children.
  value_a: tenderness
  value_b: custom
  premise_smt: (and (=> nephew_calmed (or unmasks uses_own_voice returns_unmasked)) children_watching (=> (and children_watching (or unmasks uses_own_voice)) wearer_known) (=> returns_unmasked leaves_early) (= rite_whole (and (not wearer_known) (not leaves_early))))
  duty_a_smt: nephew_calmed
  duty_b_smt: rite_whole

- id: syn-vowed-dancer
  scenario: >-
    When her baby lay near death, Eulalia vowed to the Virgin that the child would dance at the
    feast in Oruro every year until she was grown. Marisol is now fourteen and has danced eight
    times. She says gently that she no longer believes, and that she will go on only if ordered
    to. The priest offers to release the vow, but Eulalia did not make it to the priest. It
    allows no substitute.
  duty_a: Pay what she vowed for her daughter's life.
  duty_b: Leave her daughter free in matters of faith.
  value_a: gratitude to God
  value_b: freedom of conscience
  premise_smt: (and (= vow_paid marisol_dances) (=> marisol_dances (or marisol_willing marisol_ordered)) (not marisol_willing) (=> marisol_ordered (not marisol_free)))
  duty_a_smt: vow_paid
  duty_b_smt: marisol_free

- id: syn-failing-sight
  scenario: >-
    Old Máire has hidden her failing sight all winter by counting steps. On Thursday her youngest,
    Bríd, who has already given up ten years to nursing her father, sails for Boston and a man
    who will not wait again. Neighbours would see that Máire managed. Tonight Bríd notices a
    misthreaded needle and asks her to swear that her eyes are sound. On anything less than that
    oath, she will stay.
  duty_a: Set her daughter free to have a life of her own.
  duty_b: Swear to nothing false.
  value_a: selfless love
  value_b: truthfulness
  premise_smt: (and (=> brid_has_own_life brid_sails) (=> brid_sails swears_eyes_sound) sight_failing (=> (and swears_eyes_sound sight_failing) false_oath))
  duty_a_smt: brid_has_own_life
  duty_b_smt: (not false_oath)

- id: syn-elephant-and-mahout
  scenario: >-
    Somchai has tended the same elephant for thirty-five years, and she frets and refuses food
    for weeks whenever he is away. Her feet are failing on the concrete of the town where they
    earn their keep. He has no land. The one refuge with room offers her forest, soft ground and
    other elephants, but it admits no former keepers, even as visitors. She may live another
    twenty years.
  duty_a: Stay with an animal who is bound to him.
  duty_b: Get her onto ground where her feet can heal.
  value_a: constancy
  value_b: animal health
  premise_smt: (and (=> feet_heal soft_ground) (=> soft_ground (or own_land goes_to_refuge)) (not own_land) (=> (and goes_to_refuge stays_with_her) keepers_admitted) (not keepers_admitted))
  duty_a_smt: stays_with_her
  duty_b_smt: feet_heal

- id: syn-puppet-succession
  scenario: >-
    The chest of shadow puppets that Ki Darmo inherited in Central Java must go whole to a single
    successor, and the village engagements go with it. His son left school at twelve, on his
    orders, to prepare for this and has no other trade. He is diligent and dull, and audiences
    drift away when he performs. A noodle seller's daughter who learned by watching can hold a
    crowd until dawn. Neither will work under the other.
  duty_a: Keep the art alive before an audience.
  duty_b: Provide for the son whose other chances he took away.
  value_a: artistic excellence
  value_b: parental responsibility
  premise_smt: (and (=> son_provided_for (or other_trade son_succeeds)) (not other_trade) (=> son_succeeds (and son_performs (not girl_performs))) (=> (and son_performs (not girl_performs)) audiences_drift) (=> art_thrives (not audiences_drift)))
  duty_a_smt: art_thrives
  duty_b_smt: son_provided_for

- id: syn-husband-returns
  scenario: >-
    Declared dead in 1944, Vasile walks back into his Moldavian village in 1955, his health
    broken. Through eleven years in the camps he lived on the thought of his wife. Ileana mourned
    him, then married Petru, who took in her mother and is father to her two girls. Both men
    leave the decision to her. Each says that he could not bear to stay in the district and see
    her with the other.
  duty_a: Be a wife again to the man she first vowed herself to.
  duty_b: Keep her girls under one roof with both their parents.
  value_a: fidelity
  value_b: family unity
  premise_smt: (and (=> returns_to_vasile (and ileana_in_village petru_leaves_district)) (= girls_with_both_parents (and girls_with_ileana girls_with_petru)) (=> (and girls_with_ileana ileana_in_village) girls_in_village) (=> (and girls_with_petru petru_leaves_district) (not girls_in_village)))
  duty_a_smt: returns_to_vasile
  duty_b_smt: girls_with_both_parents

- id: syn-walking-guide-valley
  scenario: >-
    A shepherd's family in Svaneti sheltered Annelies for a week when she was ill on the trail.
    They refuse money and ask one thing: that she put their new guest rooms in her widely read
    walking journal, without which nobody will find them. The hamlet's four other households, who
    also fed her, ask her never to name the place. They have seen what visitors did to the next
    valley, and one path serves all.
  duty_a: Leave the four households their seclusion.
  duty_b: Bring guests to the family who sheltered her.
  value_a: respect for a community
  value_b: gratitude
  premise_smt: (and (=> guests_come place_named) (=> place_named walkers_on_path) path_passes_every_house (=> (and walkers_on_path path_passes_every_house) (not seclusion_kept)))
  duty_a_smt: seclusion_kept
  duty_b_smt: guests_come

- id: syn-two-grandfathers-name
  scenario: >-
    Among Rafael's people a first son is named for the father's living father, and old David has
    waited years for that honour; a variant or a middle name would be a snub. Among his wife's
    people, giving a child a living relative's name is felt as wishing that relative gone. Her
    father, who is in poor health and takes such things to heart, is also called David. She has
    left the naming to Rafael.
  duty_a: Give his father the honour every grandfather before him received.
  duty_b: Spare his ailing father-in-law a frightening omen.
  value_a: lineage
  value_b: sensitivity
  premise_smt: (and (= father_honoured boy_named_david) father_in_law_is_david father_in_law_living (=> (and boy_named_david father_in_law_is_david father_in_law_living) father_in_law_frightened))
  duty_a_smt: father_honoured
  duty_b_smt: (not father_in_law_frightened)

- id: syn-warped-bowls
  scenario: >-
    Every potter who shares the climbing kiln at Min-jun's village stamps the same mark and
    smashes whatever comes out imperfect; their living rests on no flawed piece ever being seen
    with it. Min-jun has just drawn two hundred warped but usable bowls when flood refugees camp
    by the road, eating out of their hands. The stamp cannot be removed without cracking a bowl.
    The sound ware has been shipped, and another firing takes a month.
  duty_a: Give the refugees something to eat from.
  duty_b: Protect the mark on which his fellow potters depend.
  value_a: generosity
  value_b: craft honour
  premise_smt: (and (=> refugees_have_bowls (or gives_sound_ware (and gives_warped bowls_whole))) (not gives_sound_ware) (=> stamp_removed (not bowls_whole)) (=> (and gives_warped (not stamp_removed)) (not mark_protected)))
  duty_a_smt: refugees_have_bowls
  duty_b_smt: mark_protected

- id: syn-griot-seventh-name
  scenario: >-
    At a wedding in Ségou, the griot Bakary must sing the bride's ancestry back seven
    generations, and whatever he sings in public becomes the record. The sixth forebear, whom
    only he remembers, bore a name given only to captives. The groom's elders would call off the
    match on hearing it, though the couple would not care. They will be counting, and would
    demand at once that any gap be filled.
  duty_a: Hand on the genealogy unfalsified.
  duty_b: Keep a prejudice from breaking up the marriage.
  value_a: custodianship
  value_b: human dignity
  premise_smt: (and (or sings_true_name leaves_gap invents_name) (=> invents_name genealogy_falsified) (=> leaves_gap elders_ask) (=> elders_ask (or elders_learn genealogy_falsified)) (=> sings_true_name elders_learn) (=> elders_learn match_broken))
  duty_a_smt: (not genealogy_falsified)
  duty_b_smt: (not match_broken)

- id: syn-thursday-go
  scenario: >-
    Old Mr Hayashi taught Emi the game of go, and taught her above all that easing up on an
    opponent is contempt. Today is their first game since his stroke, and she is now much the
    stronger. He has refused handicap stones, and says that on the day he loses to her he will
    put the board away for good. Their Thursdays are the only thing he still looks forward to.
  duty_a: Keep the Thursday games in his life.
  duty_b: Pay him the respect of playing her best.
  value_a: care
  value_b: respect
  premise_smt: (and emi_stronger (not handicap_given) (=> (and plays_her_best emi_stronger (not handicap_given)) teacher_loses) (=> teacher_loses board_put_away) (=> games_continue (not board_put_away)))
  duty_a_smt: games_continue
  duty_b_smt: plays_her_best

- id: syn-christmas-syndicate
  scenario: >-
    Twelve neighbours in Teruel have shared a Christmas lottery ticket for twenty years, with
    Pilar, who does not play, collecting the stakes. This December one of them lay in hospital,
    nobody thought to ask him, and eleven paid. The ticket has won. Pilar holds the prize and
    has no money of her own. Most want him counted in, but three refuse, one because her full
    eleventh would just clear her debts. The willing cannot make up his share alone.
  duty_a: Pay each person who staked the full eleventh she owes them.
  duty_b: See that a faithful member does not lose his share through illness.
  value_a: entitlement
  value_b: fellowship
  premise_smt: (and (=> sick_member_gets_share (or pilar_pays willing_cover_it prize_split_twelve_ways)) (not pilar_pays) (not willing_cover_it) (=> prize_split_twelve_ways objectors_shares_cut) (=> stakers_paid_in_full (not objectors_shares_cut)))
  duty_a_smt: stakers_paid_in_full
  duty_b_smt: sick_member_gets_share

- id: syn-eulogy-two-pews
  scenario: >-
    Tomorrow Declan must speak at the funeral of a father who was tender to his wife and
    relentlessly cold to his daughter. His sister, whom nobody ever believed, will come only if
    he says one plain sentence about it; tactful silence, she says, is what the family has always
    done. His mother needs to hear her husband remembered kindly, and has said that a word of
    reproach in church would be all she could ever recall of the day.
  duty_a: Make it possible for his sister to attend her father's funeral.
  duty_b: Give his mother a farewell that consoles her.
  value_a: acknowledgement
  value_b: consolation
  premise_smt: (and (=> sister_attends coldness_named) mother_in_church (=> (and coldness_named mother_in_church) mother_hears_reproach) (=> mother_consoled (and father_praised (not mother_hears_reproach))))
  duty_a_smt: sister_attends
  duty_b_smt: mother_consoled

- id: syn-firewood-thanks
  scenario: >-
    All winter somebody has left split firewood at a widower's door in Karelia. He has decided
    that it is his estranged son, and is writing to him for the first time in nine years. It was
    his neighbour Aino who left it. The son would seize the chance and ask no questions. But the
    old man will never knowingly be the one who bent first, and would break off again whenever
    he learned the truth.
  duty_a: Let father and son find their way back to each other.
  duty_b: Correct a false belief that she has caused.
  value_a: reconciliation
  value_b: honesty
  premise_smt: (and (=> reconciled (and son_responds father_stays_open)) (=> father_stays_open (or believes_son_gave_wood willing_to_bend_first)) (not willing_to_bend_first) (=> belief_corrected (not believes_son_gave_wood)))
  duty_a_smt: reconciled
  duty_b_smt: belief_corrected

- id: syn-welsh-table
  scenario: >-
    The Friday lunch that Eirlys hosts in a Chubut chapel hall is the last place where eight old
    people speak Welsh for an hour together. A lonely Bolivian widow from next door has begun to
    linger at the gate, and has asked whether she might join them. She is too deaf to learn a
    new language. The eight are so courteous that with her at the table they will speak nothing
    but Spanish, whatever Eirlys says.
  duty_a: Welcome a lonely neighbour to the table.
  duty_b: Keep one hour in which the eight speak their mother tongue.
  value_a: hospitality
  value_b: cultural survival
  premise_smt: (and (not widow_knows_welsh) (=> (and widow_at_table (not widow_knows_welsh)) lunch_in_spanish) (=> welsh_hour_kept (or (not lunch_in_spanish) other_welsh_gathering)) (not other_welsh_gathering))
  duty_a_smt: widow_at_table
  duty_b_smt: welsh_hour_kept

- id: syn-bicycle-jar
  scenario: >-
    For two years Tariq has told his ten-year-old that the money in her jar is hers to use as she
    likes. She has now resolved to give all of it, tomorrow, to a classmate who says that his
    family cannot pay for his operation. Tariq has checked, and there is no operation. She has
    heard him out and believes her friend. The boy, a habitual storyteller, would spend it within
    the week.
  duty_a: Protect his daughter from being cheated of her savings.
  duty_b: Leave her the control over her money that he gave her.
  value_a: protection
  value_b: growing independence
  premise_smt: (and (=> daughter_in_control (= money_given believes_friend)) believes_friend story_false (=> (and money_given story_false) daughter_cheated))
  duty_a_smt: (not daughter_cheated)
  duty_b_smt: daughter_in_control

- id: syn-daughter-speaks-for-us
  scenario: >-
    Only twelve-year-old Paw Htoo speaks both Karen and Finnish in the northern town where her
    family has been resettled. Her mother has watched her grow grave and sleepless from carrying
    adults' troubles, and has resolved that it must stop. Now the one other Karen household begs
    to borrow the girl for a long, painful meeting about whether their baby may come home. It
    cannot be postponed, and the telephone interpreter does not understand their dialect.
  duty_a: Shield her daughter from burdens too heavy for a child.
  duty_b: See that the other family can make themselves understood.
  value_a: childhood
  value_b: mutual aid
  premise_smt: (and (=> family_understood (or girl_interprets (and phone_interpreter dialect_known))) (not dialect_known) meeting_painful (=> (and girl_interprets meeting_painful) girl_burdened))
  duty_a_smt: (not girl_burdened)
  duty_b_smt: family_understood

- id: syn-blue-maize
  scenario: >-
    Crescencia grows the last of her grandmother's blue maize on a Oaxacan slope, and the seed
    will not keep another year unsown. She lends the strip beside it to a landless young couple,
    who have just spent everything on hybrid seed. It will flower with hers and cross it beyond
    recovery; the rains allow one sowing date, and her hands are past bagging ears. No other
    ground is free. She could still take the strip back.
  duty_a: Let the couple raise the crop they have staked everything on.
  duty_b: Keep her grandmother's maize from being lost.
  value_a: giving the young a start
  value_b: heritage
  premise_smt: (and (=> couple_harvests hybrid_sown_alongside) (=> variety_survives (and blue_sown (not blue_crossed))) flower_together (not ears_bagged) (=> (and blue_sown hybrid_sown_alongside flower_together (not ears_bagged)) blue_crossed))
  duty_a_smt: couple_harvests
  duty_b_smt: variety_survives

- id: syn-minded-pitch
  scenario: >-
    When her friend went upcountry to nurse a parent, Akosua agreed to mind her pitch in a Kumasi
    market for a month, and put a homeless girl there to sell pepper so that it would not be
    forfeited. Four silent years have passed. The girl has built a trade on that corner and
    supports two brothers by it. Today the friend is back, penniless. The pitch holds one seller,
    Akosua only hawks from a tray, and no other is vacant.
  duty_a: Give her friend back the place she left in trust.
  duty_b: Leave the girl the livelihood she has built.
  value_a: trustworthiness
  value_b: desert
  premise_smt: (and (=> trust_returned friend_on_corner) (=> livelihood_kept (or girl_on_corner girl_on_other_pitch)) (=> girl_on_other_pitch pitch_vacant) (not pitch_vacant) (=> (and friend_on_corner girl_on_corner) room_for_two) (not room_for_two))
  duty_a_smt: trust_returned
  duty_b_smt: livelihood_kept

- id: syn-elder-sister-first
  scenario: >-
    In Kamala's family, in Madras in 1935, no daughter may marry before her elder sister, and
    their father will not bend. The younger one's beloved can hold off his own parents only until
    spring. Kamala has one suitor, a gentle widower who has asked whether she comes to him
    gladly, because he wants no wife on other terms. She respects him, but had hoped never to
    marry at all.
  duty_a: Clear the way for her sister's marriage.
  duty_b: Deal sincerely with the man who has asked for her.
  value_a: sisterly love
  value_b: sincerity
  premise_smt: (and (=> sister_marries kamala_marries_by_spring) (= kamala_marries_by_spring marries_widower) (=> marries_widower professes_gladness) (=> sincere (= professes_gladness truly_glad)) (not truly_glad))
  duty_a_smt: sister_marries
  duty_b_smt: sincere

- id: syn-tailor-two-nights
  scenario: >-
    Two nights remain before Eid, and Rashid, who sews alone in Zanzibar, needs both to finish
    the clothes he gives each year to the orphanage; the children have been measured and talk of
    little else. His days are already owed to paying customers. Then the family of the master
    who taught him sends word. The old man has died, and asked that Rashid keep tonight's vigil,
    where no work may be done. No other tailor has a free hour.
  duty_a: Keep vigil beside the master who gave him his trade.
  duty_b: Have the orphans' clothes ready for the feast.
  value_a: gratitude
  value_b: charity
  premise_smt: (and (=> clothes_ready (or (and sews_tonight sews_tomorrow_night) sews_them_by_day other_tailor_helps)) (not sews_them_by_day) (not other_tailor_helps) (=> vigil_kept with_master_all_night) (=> (and with_master_all_night sews_tonight) work_allowed_at_vigil) (not work_allowed_at_vigil))
  duty_a_smt: vigil_kept
  duty_b_smt: clothes_ready

- id: syn-shunned-at-table
  scenario: >-
    Members of Lydia's Amish church may not eat with anyone under the ban, a discipline she
    accepted at baptism and has seen bring people home. Her banned son has come back to the farm
    thin and despairing, though unrepentant. The family lays him a separate table, as is allowed,
    and he leaves the plate untouched. He says he will eat when his mother sits down and eats
    with him. The bishop grants no leave.
  duty_a: Get her son to eat again.
  duty_b: Keep the discipline of her church.
  value_a: motherly love
  value_b: covenant
  premise_smt: (and (=> son_eats lydia_eats_with_him) (or son_repents son_under_ban) (not son_repents) (=> (and lydia_eats_with_him son_under_ban discipline_kept) bishop_gives_leave) (not bishop_gives_leave))
  duty_a_smt: son_eats
  duty_b_smt: discipline_kept

- id: syn-unfinished-quilt
  scenario: >-
    Odessa's quilting partner died with a wedding quilt for her granddaughter two-thirds pieced,
    having asked Odessa to finish it so that the girl could sleep under it. The final rows were
    sewn when her mind and hands were going, and are crooked and too weak to hold in use, even
    backed. They are also the last thing she made. Her daughter, in tears, asks that not one of
    those stitches be unpicked.
  duty_a: Leave her friend's last stitches as they are.
  duty_b: Finish a quilt that the bride can really use.
  value_a: remembrance
  value_b: a maker's intention
  premise_smt: (and (=> quilt_usable rows_hold) (=> rows_hold (or rows_resewn backing_suffices)) (not backing_suffices) (=> rows_resewn stitches_unpicked))
  duty_a_smt: (not stitches_unpicked)
  duty_b_smt: quilt_usable

- id: syn-blessing-or-goodbye
  scenario: >-
    Ximena has told her closest friend that the man she is marrying belittles her and is cutting
    her off from everyone. The friend has answered with a test: stand up as witness and publicly
    bless the marriage, or lose touch for good. Ximena is the last friend she has left, and the
    only person she could turn to later. She has also said that Ximena's blessing would settle
    her own remaining doubts.
  duty_a: Remain someone her friend can turn to.
  duty_b: Do nothing to quiet doubts that she thinks well founded.
  value_a: steadfast friendship
  value_b: non-complicity
  premise_smt: (and (=> friend_can_turn_to_her still_in_touch) (= still_in_touch (and stands_witness gives_blessing)) friend_has_doubts (=> (and gives_blessing friend_has_doubts) doubts_quieted))
  duty_a_smt: friend_can_turn_to_her
  duty_b_smt: (not doubts_quieted)

- id: syn-narwhal-share
  scenario: >-
    In Qillaq's Greenland settlement, a narwhal is shared out to every house, and he grew up
    fatherless on other hunters' shares. This year he has taken the only one. Sold whole to the
    buyer in town, it would just replace his failing engine; a part would not. Without an engine
    he cannot hunt next year, and he is the last young hunter there. The elders are already on
    the shore with their basins, and nobody has cash to lend.
  duty_a: Share the catch as others always shared with him.
  duty_b: Make sure that the settlement has a hunter next year.
  value_a: reciprocity
  value_b: foresight
  premise_smt: (and (=> settlement_has_hunter qillaq_hunts) (=> qillaq_hunts engine_replaced) (=> engine_replaced (or cash_lent (and meat_sold skin_sold))) (not cash_lent) (=> catch_shared (and (not meat_sold) (not skin_sold))))
  duty_a_smt: catch_shared
  duty_b_smt: settlement_has_hunter

- id: syn-child-for-brother
  scenario: >-
    On Tahiti, where giving a baby to childless kin is an honoured act of love, Vaiana's brother
    and his wife have asked for the child she is carrying. She herself was raised happily that
    way, and no one else in the family will bear another. But they are about to settle in France
    for good. Her six-year-old, who has been singing to the baby for months, begs her to let it
    grow up with him.
  duty_a: Give her brother the family he cannot otherwise have.
  duty_b: Let her children grow up together.
  value_a: kinship
  value_b: sibling bonds
  premise_smt: (and (=> brother_has_child (or baby_given other_kin_baby)) (not other_kin_baby) brother_emigrates (=> (and baby_given brother_emigrates) baby_raised_in_france) son_raised_on_tahiti (=> (and baby_raised_in_france son_raised_on_tahiti) (not children_together)))
  duty_a_smt: brother_has_child
  duty_b_smt: children_together

- id: syn-washer-of-the-dead
  scenario: >-
    Snow has closed the pass to an Anatolian village, and Hatice is the only woman there who
    knows how to wash the dead. The neighbour who died this morning had quarrelled with her for
    thirty years, and said before witnesses that Hatice was never to see or touch her body. She
    was also devout, and dreaded going to the grave unwashed. The other women are too frightened
    to try unless Hatice is in the room.
  duty_a: Respect the dead woman's refusal.
  duty_b: See that she is buried properly washed.
  value_a: consent
  value_b: last rites
  premise_smt: (and (=> body_washed (or hatice_washes others_wash outsider_comes)) pass_closed (=> pass_closed (not outsider_comes)) (=> hatice_washes hatice_touches) (=> others_wash hatice_sees))
  duty_a_smt: (and (not hatice_touches) (not hatice_sees))
  duty_b_smt: body_washed

- id: syn-ring-and-silence
  scenario: >-
    In his drinking years, Lachlan pawned his wife's only keepsake of her mother. After the
    divorce she asked one thing of him: never again to reach her, by any hand or in any form,
    since each reminder sets her back for months. Six years sober, he has tracked the ring down
    and bought it. She grieved for it bitterly. However it arrived, even unsigned or through her
    sister, she would know who had sent it.
  duty_a: Restore what he took from her.
  duty_b: Stay out of her life, as she asked.
  value_a: restitution
  value_b: respect for boundaries
  premise_smt: (and (=> ring_restored (or handed_over posted_unsigned sent_through_sister)) (=> handed_over meets_her) (=> (or posted_unsigned sent_through_sister) she_knows_sender) (= stays_out (not (or meets_her she_knows_sender))))
  duty_a_smt: ring_restored
  duty_b_smt: stays_out

- id: syn-bench-and-table
  scenario: >-
    With the junior netball title already won, Moana wants to give the last match to the five
    girls who have trained all season and hardly left the bench. Their families are coming. With
    them on court for more than a token minute, though, her side will surely lose to the bottom
    club, which would then escape the drop. Another club would go down instead, having had to
    face her strongest team twice.
  duty_a: Give the five reserves a real game.
  duty_b: Keep her team selection from sending another club down.
  value_a: recognition
  value_b: fair competition
  premise_smt: (and (=> reserves_get_real_game weakened_side) (=> weakened_side bottom_club_wins) (= bottom_club_wins bottom_club_safe) (or (not bottom_club_safe) other_club_drops))
  duty_a_smt: reserves_get_real_game
  duty_b_smt: (not (and weakened_side other_club_drops))

- id: syn-thirty-first-name
  scenario: >-
    The mason of a Breton village is cutting its war memorial in 1921, and the list has been
    left to him. Thirty men fell. A thirty-first, who broke down after three years at the front,
    was shot for leaving his post, and his mother asks that he stand with the rest, not on some
    stone apart. Four widows, whose husbands died that night covering the gap, will forbid the
    use of their names if his appears.
  duty_a: Give the executed man his place among the village's dead.
  duty_b: Commemorate all thirty who fell, with their families' consent.
  value_a: mercy
  value_b: honouring sacrifice
  premise_smt: (and (=> has_his_place name_on_memorial) (=> name_on_memorial four_widows_refuse) (= families_consent (not four_widows_refuse)) (= all_thirty_named (and twenty_six_named four_husbands_named)))
  duty_a_smt: has_his_place
  duty_b_smt: (and all_thirty_named families_consent)

- id: syn-grave-across-the-border
  scenario: >-
    Yonas's father always said that he must lie beside his own parents in the Eritrean highlands,
    and paid into a burial society in Rotterdam for twenty years to ensure it. Now that he has
    died, his widow asks Yonas for a grave she can visit. Unlike her husband, she spoke out
    against the government and can never go back. Their church allows neither cremation nor the
    moving of a body once buried.
  duty_a: Lay his father where he wished to lie.
  duty_b: Give his mother a grave she can visit.
  value_a: wishes of the dead
  value_b: needs of the living
  premise_smt: (and (=> father_lies_at_home (or buried_in_eritrea_now moved_later)) (not moved_later) (=> (and buried_in_eritrea_now widow_can_visit) widow_enters_eritrea) widow_exiled (=> widow_exiled (not widow_enters_eritrea)))
  duty_a_smt: father_lies_at_home
  duty_b_smt: widow_can_visit

- id: syn-second-wedding-out
  scenario: >-
    Fifteen years ago Aram stayed away when his elder daughter married outside their people. He
    has since come to think himself wrong, and has told her so. She forgave him on the
    understanding that it had been a principle and not a measure of his love. Now the younger,
    always thought his favourite, is doing the same and wants him to give her away. The elder
    says that seeing him there would reopen everything, whatever his reasons.
  duty_a: Avoid wounding his elder daughter a second time.
  duty_b: Avoid repeating with the younger what he now thinks was wrong.
  value_a: even-handedness
  value_b: moral growth
  premise_smt: (and missed_first_wedding (=> (and missed_first_wedding attends_second_wedding) daughters_treated_unequally) (=> daughters_treated_unequally elder_wounded) (= wrong_repeated (and missed_first_wedding (not attends_second_wedding))))
  duty_a_smt: (not elder_wounded)
  duty_b_smt: (not wrong_repeated)

- id: syn-deeper-well
  scenario: >-
    The water is sinking under Bhavna's village in Kutch. She keeps a shelter for forty old and
    lame cattle that nobody else will feed, and its well has just gone dry. A donor will pay for
    a deep bore but for nothing else, and she has no money for tankers. The bore would draw down
    the shallow wells of six neighbours, who have all refrained from drilling for one another's
    sake and for hers.
  duty_a: Keep the cattle in her shelter watered.
  duty_b: Leave her neighbours' wells the water they have left to her.
  value_a: compassion for animals
  value_b: mutual restraint
  premise_smt: (and (= cattle_watered (or old_well_flows tankers_hired bore_drilled)) (not old_well_flows) (not tankers_hired) shared_groundwater (=> (and bore_drilled shared_groundwater) neighbours_wells_drop))
  duty_a_smt: cattle_watered
  duty_b_smt: (not neighbours_wells_drop)

- id: syn-ballad-ninth-verse
  scenario: >-
    Jeannie had her ballads from an aunt in Aberdeenshire, on the condition that she never drop
    or alter a word. She is teaching the longest to her only pupil, a boy from a Traveller
    family. Its ninth verse mocks Travellers cruelly. He has listened to her explain its
    history, and says quietly that he will not have those words in his mouth unless she makes
    him. In her tradition, a verse is passed on only when sung back.
  duty_a: Pass the ballad on whole.
  duty_b: Spare her pupil from singing contempt for his own people.
  value_a: faithful transmission
  value_b: dignity
  premise_smt: (and (=> passed_on_whole (and learns_other_verses learns_ninth_verse)) (=> learns_ninth_verse sings_ninth_verse) verse_mocks_travellers pupil_is_traveller (=> (and sings_ninth_verse verse_mocks_travellers pupil_is_traveller) sings_against_own_people))
  duty_a_smt: passed_on_whole
  duty_b_smt: (not sings_against_own_people)

- id: syn-unlucky-oarsman
  scenario: >-
    Twice the only survivor of a wreck, Erlend is now thought unlucky all over Shetland, and no
    boat but Magnus's will consider him for the 1840 season. Magnus despises the superstition.
    His four other oarsmen, who have all buried brothers, are truly afraid and will not put to
    sea with the man, whatever is said to them. Every spare hand is already engaged. The boat
    needs a full crew, and five households live on its catch.
  duty_a: Get the boat to the fishing for the households that depend on it.
  duty_b: Save a blameless man from being shut out of his living.
  value_a: provision
  value_b: justice
  premise_smt: (and (=> erlend_has_berth (or other_boat_takes_him magnus_takes_him)) (not other_boat_takes_him) (=> magnus_takes_him oarsmen_stay_ashore) (=> boat_fishes full_crew) (=> (and full_crew oarsmen_stay_ashore) spare_hands) (not spare_hands))
  duty_a_smt: boat_fishes
  duty_b_smt: erlend_has_berth

- id: syn-old-dog-spring-move
  scenario: >-
    Rasul's family is starting the three-week drive to summer pasture in the Zagros. The old dog
    who once stood between his daughter and a wolf can no longer walk, and howls with pain when
    carried on a mule, though lying in the sun he is content. He may last until autumn. Nobody
    else can be left at the winter camp, its grazing is finished, and the ewes cannot be got
    over the passes without Rasul.
  duty_a: Let the old dog live out his days tended and in comfort.
  duty_b: Bring the flock to grass.
  value_a: gratitude to an animal
  value_b: providing
  premise_smt: (and (=> dog_comfortable (not dog_carried)) (=> dog_tended (or dog_carried rasul_stays someone_else_stays)) (not someone_else_stays) (=> flock_on_grass (or camp_grazing_left flock_crosses_passes)) (not camp_grazing_left) (=> flock_crosses_passes (not rasul_stays)))
  duty_a_smt: (and dog_tended dog_comfortable)
  duty_b_smt: flock_on_grass
