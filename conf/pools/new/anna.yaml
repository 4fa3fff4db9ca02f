- id: anna-nikolays-note
  book: Anna Karenina
  chapter: Part 1, Chapter 8
  characters: Levin; Nikolay; Sergey Ivanovitch
  scenario: >-
    Levin learns that his estranged brother Nikolay, who has squandered most of his inheritance,
    is in Moscow and living among disreputable people. Their half-brother, Sergey Ivanovitch, has
    already tried helping from a distance by settling a debt. All he got back was a note asking
    both brothers to stay out of Nikolay's life. The footman has the address. Levin would be
    ashamed to abandon a brother in such a state, yet the request could hardly be plainer.
  duty_a: Stand by a brother who has come to ruin.
  duty_b: Honour a grown man's request to be left alone.
  value_a: brotherly love
  value_b: respect for wishes
  premise_smt: (and (=> stands_by_brother (or visits sends_help)) note_asks_for_distance (=> (and note_asks_for_distance visits) intrudes) (=> (and note_asks_for_distance sends_help) help_forced_on_him))
  duty_a_smt: stands_by_brother
  duty_b_smt: (not (or intrudes help_forced_on_him))

- id: anna-marrying-a-daughter
  book: Anna Karenina
  chapter: Part 1, Chapter 12
  characters: Princess Shtcherbatskaya; Kitty; Vronsky
  scenario: >-
    An aunt arranged Princess Shtcherbatskaya's marriage, but times have changed, and everyone
    tells her that girls must now pick their own husbands. Her daughter Kitty, eighteen, cannot
    pick without getting to know the candidates. That is just what frightens the mother: an
    inexperienced girl may lose her heart to a man who is only amusing himself. The dashing Count
    Vronsky calls constantly and has not proposed.
  duty_a: Leave her daughter free to choose a husband for herself.
  duty_b: Guard her daughter against the risk of being trifled with.
  value_a: autonomy
  value_b: parental protection
  premise_smt: (and (=> chooses_for_herself mixes_with_suitors) inexperienced (=> (and mixes_with_suitors inexperienced) may_fall_in_love) (not suitor_committed) (= exposed_to_heartbreak (and may_fall_in_love (not suitor_committed))))
  duty_a_smt: chooses_for_herself
  duty_b_smt: (not exposed_to_heartbreak)

- id: anna-early-caller
  book: Anna Karenina
  chapter: Part 1, Chapter 13
  characters: Kitty; Levin; Vronsky
  scenario: >-
    The footman announces Levin before any other guest has come, and Kitty understands that he
    means to propose. She has been fond of him since childhood, and he was her dead brother's
    friend. But the future she pictures is with Vronsky. A truthful answer will badly hurt a man
    whose only offence is loving her. She could still slip out of the drawing-room, though that
    would be a dodge.
  duty_a: Deal with her suitor frankly, without pretence or evasion.
  duty_b: Spare a dear friend the pain of rejection.
  value_a: frankness
  value_b: tenderness
  premise_smt: (and (or slips_away hears_proposal) (=> hears_proposal (xor encourages refuses)) hopes_for_vronsky (=> (and encourages hopes_for_vronsky) pretends) (=> refuses friend_hurt))
  duty_a_smt: (and (not pretends) (not slips_away))
  duty_b_smt: (not friend_hurt)

- id: anna-midnight-pacing
  book: Anna Karenina
  chapter: Part 2, Chapter 8
  characters: Alexey Alexandrovitch; Anna; Vronsky
  scenario: >-
    Long after midnight, Alexey Alexandrovitch is pacing the house. At a party his wife,
    Anna, sat apart in lively talk with Vronsky. He saw no harm in it, but the other guests
    clearly did. He has always held that a husband who voices suspicion insults his wife, and he
    has proof of nothing. He also holds himself answerable for warning her of dangers to her name
    and their family. She has not come home yet.
  duty_a: Warn his wife of the danger he sees.
  duty_b: Show her the trust a wife is owed.
  value_a: responsibility
  value_b: trust
  premise_smt: (and (=> wife_warned raises_the_evening) (=> raises_the_evening suspicion_voiced) (not has_proof) (=> (and suspicion_voiced trust_shown) has_proof))
  duty_a_smt: wife_warned
  duty_b_smt: trust_shown

- id: anna-forest-sale
  book: Anna Karenina
  chapter: Part 2, Chapter 16
  characters: Stepan Arkadyevitch; Levin; Ryabinin
  scenario: >-
    Stepan Arkadyevitch has agreed by word of mouth to sell a forest on his wife's land to the
    merchant Ryabinin. His friend Levin, who knows the woods well, tells him the price is some
    thirty thousand roubles too low and that rival bidders have been paid to stay away. When the
    merchant starts haggling, Levin offers to buy it himself. Ryabinin at once holds out the
    money on the original terms. Nothing is signed yet.
  duty_a: Stand by the bargain he has made.
  duty_b: Get his wife and children what the forest is worth.
  value_a: keeping one's word
  value_b: stewardship
  premise_smt: (and buyer_meets_terms (=> (and bargain_honoured buyer_meets_terms) sold_at_agreed_price) agreed_price_too_low (=> (and sold_at_agreed_price agreed_price_too_low) (not family_gets_full_value)))
  duty_a_smt: bargain_honoured
  duty_b_smt: family_gets_full_value

- id: anna-varenka-questioned
  book: Anna Karenina
  chapter: Part 2, Chapter 35
  characters: Varenka; Kitty; Anna Pavlovna
  scenario: >-
    Varenka is going to help a sick painter's family pack, and her friend Kitty, who has devoted
    herself to them, wants to come along. Varenka knows that the painter and his wife, Anna
    Pavlovna, have quarrelled over Kitty, whom the wife blames for his reluctance to leave the
    spa. She tries a polite excuse. Kitty brushes it aside and demands the real reason, which
    would mortify her.
  duty_a: Keep Kitty from a visit that would inflame the couple's quarrel.
  duty_b: Spare her well-meaning friend a humiliating discovery.
  value_a: peacemaking
  value_b: tact
  premise_smt: (and (=> kitty_stays_away (or excuse_accepted reason_told)) (not excuse_accepted) (=> reason_told kitty_mortified) (or kitty_stays_away quarrel_inflamed))
  duty_a_smt: (not quarrel_inflamed)
  duty_b_smt: (not kitty_mortified)

- id: anna-district-council
  book: Anna Karenina
  chapter: Part 3, Chapter 3
  characters: Levin; Sergey Ivanovitch
  scenario: >-
    The district pays its taxes and still has no schools, midwives or dispensaries. Sergey
    Ivanovitch blames people like his brother Levin: public business goes bad when honest men
    stay away from the council. Levin did serve, and resigned convinced that he achieved nothing
    and that the whole institution is an imported imitation. Going back would mean helping to
    spend other people's money on schemes in which he has no confidence.
  duty_a: Take his share of public work for the peasants' welfare.
  duty_b: Lend himself only to work he honestly believes in.
  value_a: civic duty
  value_b: intellectual honesty
  premise_smt: (and (=> shares_public_work sits_on_council) (=> sits_on_council works_on_its_schemes) (not believes_in_schemes) (= acts_on_conviction (=> works_on_its_schemes believes_in_schemes)))
  duty_a_smt: shares_public_work
  duty_b_smt: acts_on_conviction

- id: anna-grishas-tart
  book: Anna Karenina
  chapter: Part 3, Chapter 8
  characters: Darya Alexandrovna; Grisha; Nikolinka
  scenario: >-
    At lunch after the children's communion, little Grisha whistles and defies the governess, who
    bans him from the tart. His mother, Darya Alexandrovna, was out of the room and would have
    been gentler on such a day, but she depends on the governess being obeyed and has backed her.
    Now Grisha is sobbing that Nikolinka whistled as well and got away with it. The unfairness,
    he says, hurts far more than missing dessert.
  duty_a: Uphold the governess's handling of the children.
  duty_b: See that her son is treated no worse than another child who whistled.
  value_a: consistent discipline
  value_b: fairness
  premise_smt: (and (=> governess_upheld grisha_punished) (=> nikolinka_punished governess_overruled) (=> governess_overruled (not governess_upheld)) both_whistled (=> (and both_whistled treated_alike) (= grisha_punished nikolinka_punished)))
  duty_a_smt: governess_upheld
  duty_b_smt: treated_alike

- id: anna-sisters-secret
  book: Anna Karenina
  chapter: Part 3, Chapter 10
  characters: Dolly; Levin; Kitty
  scenario: >-
    Something made Dolly's sister Kitty wretched last winter, and Kitty has begged her never to
    bring it up. Now their friend Levin, visiting Dolly in the country, reveals that he proposed
    and was turned down. He takes the refusal as final and keeps away from the family. Dolly is
    sure her sister was merely torn between two men and has suffered for it since. Nothing but an
    account of Kitty's private feelings could make him think again.
  duty_a: Keep silent about her sister's sorrow, as she was asked.
  duty_b: Clear up the misunderstanding that keeps two people apart.
  value_a: confidentiality
  value_b: sisterly care
  premise_smt: (and (=> misunderstanding_cleared levin_learns_her_feelings) (=> levin_learns_her_feelings (or hears_from_kitty hears_from_dolly)) levin_keeps_away (=> levin_keeps_away (not hears_from_kitty)) (=> hears_from_dolly sorrow_disclosed))
  duty_a_smt: (not sorrow_disclosed)
  duty_b_smt: misunderstanding_cleared

- id: anna-beekeeper-asked
  book: Anna Karenina
  chapter: Part 3, Chapter 11
  characters: Parmenitch; Levin
  scenario: >-
    Peasants have mown the meadows that Levin manages for his sister, in return for a third of
    the crop. They divided the hay in a hurry, without his permission, and the stacks set aside
    for the owner hold far less than they claim. Suspicious, Levin calls on an old friend of the
    family in that village, the beekeeper Parmenitch. After a warm chat about swarms, he asks the
    old man what really happened at the mowing.
  duty_a: Give a trusting friend the truth he asks for.
  duty_b: Avoid informing on the neighbours he lives among.
  value_a: candour
  value_b: solidarity
  premise_smt: (and owners_stacks_short villagers_made_division (=> (and answers_fully owners_stacks_short) shortfall_revealed) (=> (and shortfall_revealed villagers_made_division) informs_on_neighbours))
  duty_a_smt: answers_fully
  duty_b_smt: (not informs_on_neighbours)

- id: anna-brothers-plans
  book: Anna Karenina
  chapter: Part 3, Chapter 31
  characters: Levin; Nikolay
  scenario: >-
    Nikolay arrives at the family estate wasted by illness, announces that he is cured, and talks
    of the job awaiting him in Moscow and the fresh start he will make. His brother Levin can see
    that he is dying. News of an old servant's death has just visibly frightened the sick man.
    The two know each other so well that cheerful replies, and even changing the subject, feel to
    Levin like lying.
  duty_a: Be truthful with his brother in the time they have left.
  duty_b: Leave a frightened man the hope he is holding on to.
  value_a: truthfulness
  value_b: mercy
  premise_smt: (and (or plays_along changes_subject speaks_of_death) sees_he_is_dying (=> (and sees_he_is_dying (or plays_along changes_subject)) false_to_brother) (=> speaks_of_death (not hope_left_intact)))
  duty_a_smt: (not false_to_brother)
  duty_b_smt: hope_left_intact

- id: anna-promised-dinner
  book: Anna Karenina
  chapter: Part 4, Chapter 8
  characters: Alexey Alexandrovitch; Stepan Arkadyevitch; Anna
  scenario: >-
    Passing through Moscow, Alexey Alexandrovitch has let himself be engaged for dinner by his
    brother-in-law, Stepan Arkadyevitch. Today he has written instructing a lawyer to proceed
    with a divorce from Anna, his host's sister. To sit at that table as one of the family now
    seems to him to misrepresent how things stand. His host, told everything, refuses to take
    sides, reminds him of his promise and pleads that his own wife is expecting him.
  duty_a: Keep his engagement with people who have done him no wrong.
  duty_b: Avoid acting the kinsman in a family he is breaking with.
  value_a: courtesy
  value_b: straightforwardness
  premise_smt: (and (= engagement_kept dines_there) (=> dines_there received_as_kinsman) divorce_under_way (=> (and received_as_kinsman divorce_under_way) false_appearance))
  duty_a_smt: engagement_kept
  duty_b_smt: (not false_appearance)

- id: anna-schoolroom-plea
  book: Anna Karenina
  chapter: Part 4, Chapter 12
  characters: Alexey Alexandrovitch; Dolly; Anna
  scenario: >-
    In the children's schoolroom, Dolly begs Alexey Alexandrovitch not to divorce his unfaithful
    wife. Anna would be left without a husband or any place in the world, she says, and a
    Christian must think of that. He answers that he already gave Anna a chance, asking only for
    outward propriety, and she ignored even this. While the marriage lasts and the affair goes
    on, he is one of three people in it.
  duty_a: Put an end to a degrading sham of a marriage.
  duty_b: Save the woman he married from being cast out.
  value_a: dignity
  value_b: charity
  premise_smt: (and (=> sham_ended (or affair_given_up divorces)) (not affair_given_up) (=> divorces wife_without_standing) (=> wife_without_standing wife_cast_out))
  duty_a_smt: sham_ended
  duty_b_smt: (not wife_cast_out)

- id: anna-farewell-visit
  book: Anna Karenina
  chapter: Part 4, Chapter 19
  characters: Anna; Betsy; Vronsky; Alexey Alexandrovitch
  scenario: >-
    When Anna lay close to death, her husband, Alexey Alexandrovitch, forgave her affair and took
    care of her baby by another man. She is still convalescing at home when her friend Betsy
    brings a request. Vronsky, the child's father, who has himself barely survived his despair
    over her, is leaving for a distant posting and asks to call once. Any meeting would be under
    her husband's roof and would stir up all she has renounced.
  duty_a: Grant a goodbye to the man who has suffered so much for her.
  duty_b: Keep faith with the husband who forgave her.
  value_a: compassion
  value_b: gratitude
  premise_smt: (and (=> goodbye_granted (or receives_at_home goes_out_to_him)) convalescing (=> convalescing (not goes_out_to_him)) (=> receives_at_home old_love_stirred) (=> (and receives_at_home old_love_stirred) (not faith_kept)))
  duty_a_smt: goodbye_granted
  duty_b_smt: faith_kept

- id: anna-patrons-canvas
  book: Anna Karenina
  chapter: Part 5, Chapter 13
  characters: Mihailov; Vronsky; Anna
  scenario: >-
    Mihailov, a poor Russian painter in Italy, has given his life to his art. The wealthy Vronsky
    has bought one of his pictures, commissioned a portrait of Anna and treated him with great
    cordiality. Vronsky also paints, and during the sittings he shows his own canvas, clearly
    hoping for a verdict. Mihailov grants that anyone may paint for pleasure, but he finds the
    work a lifeless imitation. Saying nothing would be taken as a slight.
  duty_a: Say nothing about art that he does not believe.
  duty_b: Return his host's kindness without wounding or snubbing him.
  value_a: artistic integrity
  value_b: graciousness
  premise_smt: (and (not admires_canvas) (ite gives_verdict (or praises criticises) host_snubbed) (=> (and praises (not admires_canvas)) insincere) (=> criticises host_wounded))
  duty_a_smt: (not insincere)
  duty_b_smt: (and (not host_wounded) (not host_snubbed))

- id: anna-nursing-unwell
  book: Anna Karenina
  chapter: Part 5, Chapter 20
  characters: Kitty; Nikolay; Levin
  scenario: >-
    Kitty is in her tenth day of nursing her husband's dying brother, Nikolay, in a provincial
    hotel. She has a way with the sick that her husband, Levin, wholly lacks, and she is worn
    out, though she denies it. This morning headache and nausea have kept her in bed. The doctor
    blames exhaustion and orders rest. Nikolay is in constant pain and could die on any day.
  duty_a: Look after her own failing health, as the doctor orders.
  duty_b: Give the dying man her care while he can still receive it.
  value_a: self-care
  value_b: devotion
  premise_smt: (and (=> gives_her_care (or sits_with_him_today waits_until_well)) death_imminent (=> (and waits_until_well death_imminent) may_come_too_late) (=> sits_with_him_today (not rests)) (=> health_looked_after rests))
  duty_a_smt: health_looked_after
  duty_b_smt: (and gives_her_care (not may_come_too_late))

- id: anna-request-to-see-son
  book: Anna Karenina
  chapter: Part 5, Chapter 25
  characters: Alexey Alexandrovitch; Lidia Ivanovna
  scenario: >-
    The wife who left Alexey Alexandrovitch is back in Petersburg and has written asking to see
    their son. Having forgiven her, he doubts that he is entitled to come between a mother and
    her child. His confidante, Countess Lidia Ivanovna, raises something he had overlooked: the
    boy has been told his mother is dead, and prays for her soul. A visit would bewilder him and
    prompt questions with no harmless answers.
  duty_a: Allow a mother to see her own child.
  duty_b: Preserve his young son's peace of mind.
  value_a: justice
  value_b: protection of a child
  premise_smt: (and told_mother_dead (=> mother_sees_son son_sees_her_alive) (=> (and son_sees_her_alive told_mother_dead) son_asks_why) (=> son_asks_why (or learns_of_scandal left_bewildered)) (=> son_at_peace (not (or learns_of_scandal left_bewildered))))
  duty_a_smt: mother_sees_son
  duty_b_smt: son_at_peace

- id: anna-varyas-drawing-room
  book: Anna Karenina
  chapter: Part 5, Chapter 28
  characters: Varya; Vronsky; Anna
  scenario: >-
    Varya is deeply attached to her husband's brother, Vronsky, and owes much to his generosity.
    He asks her to invite Anna, the married woman he lives with and whom society shuns. Varya
    does not condemn Anna. But she has growing daughters and a husband whose position depends on
    that same society. She could have Anna to the house only by keeping her from its other visitors,
    which would be an insult in itself.
  duty_a: Welcome her brother-in-law's partner into her home with proper respect.
  duty_b: Protect the standing of her daughters and husband.
  value_a: loyalty
  value_b: family responsibility
  premise_smt: (and (=> anna_invited (xor received_openly received_out_of_sight)) (=> received_out_of_sight anna_insulted) society_shuns_anna (=> (and received_openly society_shuns_anna) (and daughters_prospects_harmed husbands_position_harmed)))
  duty_a_smt: (and anna_invited (not anna_insulted))
  duty_b_smt: (not (or daughters_prospects_harmed husbands_position_harmed))

- id: anna-birthday-eve
  book: Anna Karenina
  chapter: Part 5, Chapter 29
  characters: Anna; Seryozha; Lidia Ivanovna
  scenario: >-
    Tomorrow is Seryozha's birthday. His mother, Anna, who left her marriage, has asked in writing
    to see him and received her husband's refusal through Countess Lidia Ivanovna. The household
    is keeping the truth about her from the boy. A glimpse of him on his walk would let her tell
    him nothing, and getting into the house would take bribes or a made-up errand. She prides
    herself on being no liar.
  duty_a: Show her son in person that he still has a mother who loves him.
  duty_b: Refrain from bribing or deceiving her husband's servants.
  value_a: maternal love
  value_b: honest dealing
  premise_smt: (and (=> son_reassured speaks_with_him) (=> speaks_with_him enters_house) (=> enters_house (or has_permission bribes_servants invents_errand)) (not has_permission))
  duty_a_smt: son_reassured
  duty_b_smt: (and (not bribes_servants) (not invents_errand))

- id: anna-hall-porter
  book: Anna Karenina
  chapter: Part 5, Chapter 29
  characters: Kapitonitch; Anna; Alexey Alexandrovitch
  scenario: >-
    At eight in the morning a veiled lady asks for the young son of the house. Taking her cloak,
    the old porter Kapitonitch recognises Anna, his former mistress, who in all her years there
    was never anything but kind to him. She left her husband, Alexey Alexandrovitch, and has
    plainly come without his leave. The master is not up yet. To keep her waiting in the hall
    while he is asked would be to treat her as an intruder.
  duty_a: Admit nobody behind the back of the master who trusts him with the door.
  duty_b: Repay years of kindness by receiving her without humiliation.
  value_a: trustworthiness
  value_b: gratitude
  premise_smt: (and (or shows_her_up sends_her_off holds_her_in_hall) (not master_has_agreed) (=> (and shows_her_up (not master_has_agreed)) acts_behind_masters_back) (=> (or sends_her_off holds_her_in_hall) lady_humiliated))
  duty_a_smt: (not acts_behind_masters_back)
  duty_b_smt: (not lady_humiliated)

- id: anna-opera-box
  book: Anna Karenina
  chapter: Part 5, Chapter 32
  characters: Vronsky; Anna
  scenario: >-
    Anna, who has left her husband for Vronsky, is dressed for the opera, where everyone she used
    to know will be present. He is certain they will treat her with contempt. His hints and
    entreaties have had no effect, and she challenges him to give one reason why she should stay
    home. The only reason he has is that the world thinks her disgraced, and he has always been
    determined never to shame her by a single word.
  duty_a: Do what it takes to warn her off a public humiliation.
  duty_b: Never be the one who makes her feel disgraced.
  value_a: protectiveness
  value_b: respect
  premise_smt: (and (=> warning_gets_through (or hints_suffice reason_spelled_out)) (not hints_suffice) world_thinks_her_disgraced (=> (and reason_spelled_out world_thinks_her_disgraced) shamed_by_him))
  duty_a_smt: warning_gets_through
  duty_b_smt: (not shamed_by_him)

- id: anna-what-kitty-noticed
  book: Anna Karenina
  chapter: Part 6, Chapter 7
  characters: Kitty; Levin; Veslovsky
  scenario: >-
    After supper, Levin pours out to his pregnant wife how much he has suffered from the way
    their guest Veslovsky looked at her. Kitty cares nothing for the young man. She goes back
    over the evening as scrupulously as she can and half suspects that there really was something
    in his manner when he followed her along the table. The couple are used to hiding nothing from
    each other, but her husband is already beside himself.
  duty_a: Hold nothing back from her husband.
  duty_b: Avoid feeding a jealousy that torments him.
  value_a: openness
  value_b: gentleness
  premise_smt: (and noticed_something (= fully_open (=> noticed_something admits_it)) (=> admits_it his_suspicion_confirmed) already_jealous (=> (and already_jealous his_suspicion_confirmed) torment_grows))
  duty_a_smt: fully_open
  duty_b_smt: (not torment_grows)

- id: anna-hay-barn-argument
  book: Anna Karenina
  chapter: Part 6, Chapter 11
  characters: Levin; Stepan Arkadyevitch
  scenario: >-
    Lying in a peasant's barn on a shooting trip, Levin denounces financiers who earn out of all
    proportion to their work. Stepan Arkadyevitch turns the charge on him: his estate brings him
    five thousand roubles, while their hard-working host can never make more than fifty. Levin
    admits this is unjust. Then why not hand the property over? Levin could never enjoy a
    privilege he thinks wrong, but he has land in his care, a wife, and a child coming.
  duty_a: Stop profiting from an inequality he admits is unjust.
  duty_b: Meet his obligations to his family and his land.
  value_a: social justice
  value_b: stewardship
  premise_smt: (and (=> family_provided_for draws_estate_income) (=> land_cared_for keeps_estate) (= keeps_estate draws_estate_income) income_out_of_proportion (=> (and draws_estate_income income_out_of_proportion) profits_unjustly))
  duty_a_smt: (not profits_unjustly)
  duty_b_smt: (and family_provided_for land_cared_for)

- id: anna-attentive-guest
  book: Anna Karenina
  chapter: Part 6, Chapter 15
  characters: Levin; Veslovsky; Kitty; Dolly
  scenario: >-
    A good-natured house guest, Veslovsky, keeps paying gallant attentions to Levin's pregnant
    wife, Kitty, and the couple have twice been left miserable by it. Her sister Dolly confirms
    that others have noticed, but says society would see only ordinary youthful manners. She
    offers to have him taken away on the pretext that other visitors are due. Levin could also
    simply tell him to go, a gross affront from a host. The young man has just been unpacking.
  duty_a: Restore peace to his wife and his home.
  duty_b: Treat a guest with neither rudeness nor deceit.
  value_a: domestic peace
  value_b: hospitality
  premise_smt: (and (=> guest_stays attentions_continue) (=> attentions_continue (not home_at_peace)) (or guest_stays ordered_out removed_on_pretext) (=> ordered_out guest_affronted) (=> removed_on_pretext guest_deceived))
  duty_a_smt: home_at_peace
  duty_b_smt: (not (or guest_affronted guest_deceived))

- id: anna-dollys-excursion
  book: Anna Karenina
  chapter: Part 6, Chapter 16
  characters: Darya Alexandrovna; Anna; Levin; Vronsky
  scenario: >-
    Short of money, Darya Alexandrovna is spending the summer with her children at the home of
    her sister and her brother-in-law, Levin. A day's drive away lives her friend Anna, now an
    outcast for living with Vronsky. Only a visit would show Anna that her affection is
    unchanged. But Vronsky once broke her sister's heart, and her hosts, with good reason, want
    no dealings with his household. Her going would pain them both.
  duty_a: Prove to a shunned friend that she is still loved.
  duty_b: Respect the feelings of the relatives who are sheltering her.
  value_a: friendship
  value_b: consideration
  premise_smt: (and (=> affection_shown visits_anna) anna_lives_with_vronsky (=> (and visits_anna anna_lives_with_vronsky) guest_of_vronsky) staying_with_levins (=> (and guest_of_vronsky staying_with_levins) hosts_pained))
  duty_a_smt: affection_shown
  duty_b_smt: (not hosts_pained)

- id: anna-children-to-come
  book: Anna Karenina
  chapter: Part 6, Chapter 23
  characters: Anna; Dolly; Vronsky
  scenario: >-
    Vronsky, who gave up his career to live with Anna, longs for more children and an heir. Late
    at night her friend Dolly speaks to her of his hopes. Anna is still legally another man's
    wife and has no expectation of being released. Any child she bore would carry that man's
    surname and grow up embarrassed by its own parents. She asks herself whether a thinking
    person may knowingly give someone such a life.
  duty_a: Give the man she loves the family he hopes for.
  duty_b: Bring no child into a life marked by shame.
  value_a: partnership
  value_b: responsibility to the unborn
  premise_smt: (and (=> his_hopes_met another_child) (not divorced) (=> another_child (ite divorced may_take_fathers_name bears_husbands_name)) (=> bears_husbands_name child_stigmatised))
  duty_a_smt: his_hopes_met
  duty_b_smt: (not child_stigmatised)

- id: anna-price-of-divorce
  book: Anna Karenina
  chapter: Part 6, Chapter 24
  characters: Anna; Dolly; Seryozha; Vronsky
  scenario: >-
    Dolly urges Anna to write to her husband for a divorce. Without one she cannot marry Vronsky,
    and their little daughter will remain, in law, the husband's child. Anna thinks about it
    every hour. Even if he consented, he would certainly keep Seryozha, the son she left behind,
    and she believes the boy would be raised to look down on her. Accepting those terms would
    mean giving him up for good.
  duty_a: Secure her daughter a lawful place in her real father's family.
  duty_b: Never sign away her claim to her son.
  value_a: a child's security
  value_b: maternal fidelity
  premise_smt: (and (=> daughter_legitimised divorce_obtained) (=> divorce_obtained accepts_husbands_terms) husband_insists_on_son (=> (and accepts_husbands_terms husband_insists_on_son) claim_to_son_given_up))
  duty_a_smt: daughter_legitimised
  duty_b_smt: (not claim_to_son_given_up)

- id: anna-old-marshal
  book: Anna Karenina
  chapter: Part 6, Chapter 28
  characters: Levin; Snetkov; Sergey Ivanovitch
  scenario: >-
    The nobles of the province are about to elect their marshal. Snetkov, who has served for
    twelve years, is honest and kindly, but he opposes schooling for the common people and
    obstructs reform. Levin's brother Sergey Ivanovitch insists that the public interest requires
    removing him and that every ballot counts. Levin was in the old man's family home only
    yesterday, and has just watched him leave the hall in tears, looking cornered.
  duty_a: Use his vote for the good of the province.
  duty_b: Take no part in humiliating a decent old man.
  value_a: public good
  value_b: personal sympathy
  premise_smt: (and marshal_blocks_reform every_ballot_counts (=> (and votes_for_public_good marshal_blocks_reform) helps_unseat_him) (=> (and helps_unseat_him every_ballot_counts) votes_against_him) (=> votes_against_him shares_in_humiliation))
  duty_a_smt: votes_for_public_good
  duty_b_smt: (not shares_in_humiliation)

- id: anna-old-promise
  book: Anna Karenina
  chapter: Part 7, Chapter 18
  characters: Alexey Alexandrovitch; Stepan Arkadyevitch; Anna
  scenario: >-
    In a generous hour, Alexey Alexandrovitch once promised his wife a divorce. Relying on that,
    Anna has at last asked for it and has waited six miserable months in Moscow for his reply.
    Her brother, Stepan Arkadyevitch, comes to say that she no longer even asks for their son.
    Meanwhile the husband has grown far more devout. Though the church permits some divorces, he
    now believes this one would be a sin that he was never entitled to offer.
  duty_a: Honour the promise on which she has staked her future.
  duty_b: Obey his religious conscience as it now stands.
  value_a: fidelity to promises
  value_b: conscience
  premise_smt: (and (= promise_honoured (or grants_divorce released_by_anna)) anna_asks_for_it (=> anna_asks_for_it (not released_by_anna)) believes_it_sinful (=> (and grants_divorce believes_it_sinful) (not conscience_obeyed)))
  duty_a_smt: promise_honoured
  duty_b_smt: conscience_obeyed

- id: anna-stivas-telegram
  book: Anna Karenina
  chapter: Part 7, Chapter 25
  characters: Vronsky; Anna; Stiva
  scenario: >-
    Vronsky and Anna have only just made up after a bitter quarrel, and she is cheerfully packing
    for the country. He has received a telegram from her brother Stiva, who is negotiating her
    divorce. It says nothing is decided, a firm answer will come within days, and the prospects
    are poor. The matter concerns her more than anyone. But months of waiting have left her
    nerves raw, and this half-news gives her nothing to act on.
  duty_a: Keep her fully informed about her own affairs.
  duty_b: Shield her from distress until there is something definite.
  value_a: the right to know
  value_b: solicitude
  premise_smt: (and (=> fully_informed (or reads_telegram told_its_gist)) prospects_poor (=> (and prospects_poor (or reads_telegram told_its_gist)) hopes_dashed) nerves_raw (=> (and hopes_dashed nerves_raw) distressed) (not answer_definite))
  duty_a_smt: fully_informed
  duty_b_smt: (=> distressed answer_definite)

- id: anna-daughter-given-up
  book: Anna Karenina
  chapter: Part 8, Chapter 4
  characters: Vronsky; Karenin
  scenario: >-
    In the first weeks after Anna's death, Vronsky was so stunned by grief that he would have
    consented to anything. He let her husband, Karenin, take their little daughter, who in law
    counts as Karenin's child. Now that he is coming back to himself, it torments him that he has
    handed his own girl to someone else. Having no legal claim, he could recover her only by
    withdrawing his consent, and a man of honour is not supposed to do that.
  duty_a: Be a father to his motherless child.
  duty_b: Abide by the word he gave.
  value_a: fatherhood
  value_b: honour
  premise_smt: (and (=> acts_as_father child_recovered) (=> child_recovered (or has_legal_claim asks_for_her_back)) (not has_legal_claim) gave_his_word (=> (and gave_his_word asks_for_her_back) word_broken))
  duty_a_smt: acts_as_father
  duty_b_smt: (not word_broken)

- id: anna-dollys-estate
  book: Anna Karenina
  chapter: Part 8, Chapter 7
  characters: Dolly; Stepan Arkadyevitch
  scenario: >-
    A remorseful letter reaches Dolly from her spendthrift husband, Stepan Arkadyevitch. He cannot
    pay his debts and implores her to rescue his good name by selling her country estate. She is
    furious with him and sorry for him at once. The family has little else left for its many
    children, who already depend on relatives' hospitality, and selling even part of it would
    reduce what they have to start life with.
  duty_a: Rescue her husband from dishonour.
  duty_b: Keep her children's inheritance intact.
  value_a: marital solidarity
  value_b: provision for children
  premise_smt: (and (=> husband_rescued debts_paid) (=> debts_paid (or he_pays_himself sells_whole_estate sells_part)) (not he_pays_himself) (= inheritance_intact (and (not sells_whole_estate) (not sells_part))))
  duty_a_smt: husband_rescued
  duty_b_smt: inheritance_intact

- id: anna-absent-labourer
  book: Anna Karenina
  chapter: Part 8, Chapter 10
  characters: Levin; Pyotr
  scenario: >-
    Levin can be generous: he feeds old servants past working, and thinks it right to lend the
    peasant Pyotr enough to escape a usurer. But his estate supports a whole household, must
    pass in good order to his son, and calls for firmness over rents and pay. A hired labourer
    went home at the height of the season because his father was dying. The lost months were
    expensive. Levin pities the man, whose wages now have to be reckoned.
  duty_a: See that a man loses nothing by going to his dying father.
  duty_b: Keep to the terms on which the estate's livelihood rests.
  value_a: compassion
  value_b: sound management
  premise_smt: (and months_missed (=> (and months_missed terms_enforced) wages_docked) left_for_dying_father (=> (and wages_docked left_for_dying_father) pays_for_being_a_good_son))
  duty_a_smt: (not pays_for_being_a_good_son)
  duty_b_smt: terms_enforced

- id: anna-volunteers-war
  book: Anna Karenina
  chapter: Part 8, Chapter 15
  characters: Levin; Sergey Ivanovitch; Katavasov
  scenario: >-
    Russian volunteers are leaving to fight the Turks, although the government has declared no
    war. Visiting Levin's apiary, Sergey Ivanovitch and Katavasov challenge his doubts about the cause.
    Women, children and the old are being slaughtered, his brother says; who would wait for
    official permission to pull attackers off a victim in the street? Yet stopping armies means
    killing, and Levin regards war as too terrible a thing for private people to start.
  duty_a: Support those who go to defend the helpless from massacre.
  duty_b: Give no backing to killing that no lawful authority has ordered.
  value_a: rescue of the innocent
  value_b: restraint in war
  premise_smt: (and (=> supports_defence (or backs_state_army backs_volunteers)) (=> backs_state_army war_declared) (not war_declared) (=> backs_volunteers backs_killing))
  duty_a_smt: supports_defence
  duty_b_smt: (=> backs_killing war_declared)
