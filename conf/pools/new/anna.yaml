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
  characters: Alexey Alexandrovitch; Anna Arkadyevna; Vronsky
  scenario: >-
    Long after midnight, Alexey Alexandrovitch is pacing the house. At a party his wife, Anna
    Arkadyevna, sat apart in lively talk with Vronsky. He saw no harm in it, but the other guests
    clearly did. He has always held that a husband who voices suspicion insults his wife, and he
    has proof of nothing. He also holds himself answerable for warning her of dangers to her name
    and their family. She will be home at any moment.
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
    For ten days Kitty has been nursing her husband's dying brother, Nikolay, in a provincial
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
