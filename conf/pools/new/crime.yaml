- id: crime-clerks-proposal
  book: Crime and Punishment
  chapter: Part 1, Chapter 2
  characters: Katerina Ivanovna; Marmeladov
  scenario: >-
    An officer's death strands his widow, Katerina Ivanovna, in a far province with three small
    children and nothing to live on. She eloped with him for love and still grieves for him. Her
    relatives have disowned her, and no other help is in sight. Marmeladov, a widowed clerk with
    a steady post, proposes because he pities her. Proud and well educated, she does not love
    him, yet his salary would keep them all.
  duty_a: Make no marriage vow that her heart does not share.
  duty_b: See that her three children are provided for.
  value_a: sincerity
  value_b: parental duty
  premise_smt: (and (not own_means) (not relatives_help) (not loves_clerk) (=> children_provided_for (or own_means relatives_help marries_clerk)))
  duty_a_smt: (=> marries_clerk loves_clerk)
  duty_b_smt: children_provided_for

- id: crime-second-chance
  book: Crime and Punishment
  chapter: Part 1, Chapter 2
  characters: Ivan Afanasyvitch; Marmeladov; Katerina Ivanovna
  scenario: >-
    A ragged man comes begging for work to Ivan Afanasyvitch, a senior government official. It is
    Marmeladov, a clerk who has let him down before and lost his place through drink. At home the
    man has a sick wife, Katerina Ivanovna, and three hungry stepchildren, whom a salary would
    lift out of misery. Nothing but his own word suggests that he will stay sober, and the
    official would have to answer personally for the appointment.
  duty_a: Give a fallen man the means to support his family again.
  duty_b: Vouch only for people he has good reason to think reliable.
  value_a: mercy
  value_b: public trust
  premise_smt: (and failed_before (not proof_of_reform) (=> known_reliable (or (not failed_before) proof_of_reform)) (=> clerk_supports_family reinstated) (=> reinstated official_vouches))
  duty_a_smt: clerk_supports_family
  duty_b_smt: (=> official_vouches known_reliable)

- id: crime-thirty-copecks
  book: Crime and Punishment
  chapter: Part 1, Chapter 2
  characters: Sonia; Marmeladov; Katerina Ivanovna
  scenario: >-
    Five days after running off with the household's money, Marmeladov turns up at his grown
    daughter Sonia's lodging. He has thrown away his job, has been sleeping on a barge, and is
    sick with shame. He asks her for the price of a drink. Sonia loves him and has thirty copecks
    in the world. His wife, Katerina Ivanovna, and the three little children now depend for food
    on whatever she can bring them.
  duty_a: Grant her wretched father the one comfort he asks of her.
  duty_b: Keep her coins for the children and do nothing to feed his habit.
  value_a: compassion
  value_b: responsibility
  premise_smt: (and (=> request_granted gives_coins) (=> gives_coins father_buys_drink) (=> father_buys_drink habit_fed) (=> coins_for_children (or (not gives_coins) has_other_money)) (not has_other_money))
  duty_a_smt: request_granted
  duty_b_smt: (and coins_for_children (not habit_fed))

- id: crime-unanswered-letter
  book: Crime and Punishment
  chapter: Part 1, Chapter 3
  characters: Rodya; Dounia
  scenario: >-
    From distant Petersburg, Rodya writes that he has heard his sister Dounia is badly treated in
    her post as a governess, and asks for the facts. Their widowed mother knows that the
    rumour is true. She also knows her son: once told, he would abandon everything and come home,
    on foot if need be, wrecking his prospects without being able to help. Dounia herself does
    not want him told.
  duty_a: Answer her son's direct question about his own sister truthfully.
  duty_b: Protect his future and respect her daughter's wish for silence.
  value_a: honesty
  value_b: protection
  premise_smt: (and sister_mistreated (=> (and answers_truthfully sister_mistreated) son_knows) (=> son_knows (and son_rushes_home (not daughters_wish_respected))) (=> son_rushes_home prospects_wrecked))
  duty_a_smt: answers_truthfully
  duty_b_smt: (and (not prospects_wrecked) daughters_wish_respected)

- id: crime-translation
  book: Crime and Punishment
  chapter: Part 2, Chapter 2
  characters: Razumihin; Raskolnikov
  scenario: >-
    Razumihin, a poor student, gets by on translating for a bookseller. His proud friend
    Raskolnikov appears at his door, ill and in rags, then declares that he wants nobody's help
    and turns to leave. Razumihin could hand him part of a German pamphlet and three roubles of
    the advance. To make this look like anything but a favour, he would have to claim that his
    own German is too weak for the job. In fact it is good.
  duty_a: Offer his friend a livelihood in a way that spares his pride.
  duty_b: Tell his friend nothing false.
  value_a: tact
  value_b: truthfulness
  premise_smt: (and german_is_good (=> (and offers_work (not claims_weak_german)) looks_like_charity) (=> looks_like_charity pride_wounded) (=> (and claims_weak_german german_is_good) tells_falsehood))
  duty_a_smt: (and offers_work (not pride_wounded))
  duty_b_smt: (not tells_falsehood)

- id: crime-remittance
  book: Crime and Punishment
  chapter: Part 2, Chapter 3
  characters: Raskolnikov; Razumihin
  scenario: >-
    Raskolnikov has just woken from days of fever when a merchant's messenger brings thirty-five
    roubles, payable against his signature. His mother has borrowed the sum on her small pension,
    and he knows that she is nearly destitute herself. He has no earnings, owes rent, and is too
    ragged to go out and teach. His friend Razumihin, who has been nursing him, holds out the pen
    and urges him to take what she has sent.
  duty_a: Stop living at the expense of a mother who cannot afford it.
  duty_b: Get back into a fit state to work, as those who love him wish.
  value_a: self-reliance
  value_b: self-care
  premise_smt: (and (=> fit_to_work (and recovered decently_clothed)) (=> decently_clothed (or has_earnings takes_remittance)) (not has_earnings) remittance_is_borrowed (=> (and takes_remittance remittance_is_borrowed) mother_burdened))
  duty_a_smt: (not mother_burdened)
  duty_b_smt: fit_to_work

- id: crime-restaurant-steps
  book: Crime and Punishment
  chapter: Part 2, Chapter 6
  characters: Razumihin; Raskolnikov; Zossimov
  scenario: >-
    Outside a restaurant, Razumihin runs into Raskolnikov, who was delirious until this morning
    and has slipped out of his sickbed. He is pale and short of breath, and Zossimov, his doctor,
    fears for his mind. Yet he argues lucidly that he is sane, that he wants neither company nor
    care, and that nobody is entitled to detain him. Persuasion is getting nowhere. Razumihin is
    easily strong enough to carry him home.
  duty_a: Get a sick and possibly unbalanced friend safely off the streets.
  duty_b: Respect a grown man's refusal of help.
  value_a: protection
  value_b: autonomy
  premise_smt: (and refuses_care (=> off_the_streets (or comes_willingly carried_home)) (=> refuses_care (not comes_willingly)) (=> (and carried_home refuses_care) will_overridden))
  duty_a_smt: off_the_streets
  duty_b_smt: (not will_overridden)

- id: crime-doctors-errand
  book: Crime and Punishment
  chapter: Part 2, Chapter 7
  characters: Razumihin; Zossimov; Raskolnikov
  scenario: >-
    As Razumihin sets out to walk his ailing friend Raskolnikov home, the doctor, Zossimov, has a
    private word with him. He suspects that the patient is losing his reason, and wants Razumihin
    to draw him into easy conversation and report what he says. Raskolnikov has no idea of this.
    He is touchy and quickly agitated, and would hardly chat at his ease if he knew that his
    sanity was being examined.
  duty_a: Bring the doctor the unguarded talk he needs to judge the case.
  duty_b: Never inform on a friend without his knowledge.
  value_a: care
  value_b: loyalty
  premise_smt: (and (=> doctor_gets_evidence (and friend_talks_freely reports_back)) (= friend_knows warns_friend) (=> friend_knows on_his_guard) (=> on_his_guard (not friend_talks_freely)))
  duty_a_smt: doctor_gets_evidence
  duty_b_smt: (=> reports_back friend_knows)

- id: crime-opinion-of-the-fiance
  book: Crime and Punishment
  chapter: Part 3, Chapter 2
  characters: Razumihin; Pulcheria Alexandrovna; Dounia; Luzhin
  scenario: >-
    Last night, drunk, Razumihin abused Luzhin, the man whom his friend's sister Dounia has
    agreed to marry. Now he is sober, and her mother, Pulcheria Alexandrovna, who trusts him,
    asks in Dounia's hearing what he thinks of the fiancé. Luzhin struck him as mean and
    calculating. But he has met the man only once, Dounia made her choice freely, and Razumihin
    has fallen in love with her himself, so that he suspects his own judgement of jealousy.
  duty_a: Give two women who rely on him his frank impression.
  duty_b: Refrain from running down a rival whom he cannot judge fairly.
  value_a: candour
  value_b: fairness
  premise_smt: (and impression_is_bad loves_the_bride (not knows_him_well) (=> (and speaks_frankly impression_is_bad) disparages_fiance) (=> can_judge_fairly (and knows_him_well (not loves_the_bride))))
  duty_a_smt: speaks_frankly
  duty_b_smt: (=> disparages_fiance can_judge_fairly)

- id: crime-seat-for-sonia
  book: Crime and Punishment
  chapter: Part 3, Chapter 4
  characters: Raskolnikov; Sonia; Pulcheria Alexandrovna; Dounia
  scenario: >-
    Sonia, a woman shunned by respectable society, comes to Raskolnikov's tiny room with a
    message about her father's funeral. She finds his mother, Pulcheria Alexandrovna, and his
    sister Dounia there, and shrinks back in shame. Both have just read an attack on her
    character by Dounia's fiancé. By the customs of the day, seating her with them would slight
    the two ladies and expose them to talk. Leaving her at the door would confirm her as an
    outcast.
  duty_a: Treat a bereaved and humiliated visitor as an equal.
  duty_b: Guard the standing of his mother and sister.
  value_a: human dignity
  value_b: family honour
  premise_smt: (and ladies_present visitor_in_disrepute (=> treated_as_equal offered_seat) (=> (and offered_seat ladies_present) sits_with_ladies) (=> (and sits_with_ladies visitor_in_disrepute) ladies_compromised))
  duty_a_smt: treated_as_equal
  duty_b_smt: (not ladies_compromised)

- id: crime-ten-thousand
  book: Crime and Punishment
  chapter: Part 4, Chapter 1
  characters: Raskolnikov; Svidrigaïlov; Avdotya Romanovna; Luzhin
  scenario: >-
    Svidrigaïlov, who harassed Avdotya Romanovna when she was his family's governess, calls on her
    brother Raskolnikov with a message for her. He wants one meeting, to apologise and give her
    ten thousand roubles, so that poverty need not drive her into marrying the lawyer Luzhin. He
    insists that he expects nothing back. Raskolnikov distrusts him deeply and dreads giving him
    any opening. Still, the offer is addressed to her, and she knows nothing of it.
  duty_a: Let his sister decide for herself on an offer that could change her life.
  duty_b: Do nothing to help her persecutor back into her life.
  value_a: autonomy
  value_b: protection
  premise_smt: (and (not sister_already_knows) (=> offer_put_to_sister (or sister_already_knows carries_message)) (=> sister_decides offer_put_to_sister) (=> carries_message gives_persecutor_opening))
  duty_a_smt: sister_decides
  duty_b_smt: (not gives_persecutor_opening)

- id: crime-brother-or-betrothed
  book: Crime and Punishment
  chapter: Part 4, Chapter 2
  characters: Dounia; Luzhin; Raskolnikov
  scenario: >-
    Dounia has brought her fiancé, Luzhin, and her brother, Raskolnikov, to one tea table in the
    hope of ending their quarrel. Her brother has said that he will disown her if the wedding
    takes place. She promises that he will apologise if he was at fault, but Luzhin replies that
    the offence is past forgiving and that a husband must come first. She has solemnly given
    Luzhin her word; her brother has been dear to her all her life.
  duty_a: Honour her promise of marriage.
  duty_b: Keep her bond with her only brother.
  value_a: fidelity
  value_b: kinship
  premise_smt: (and (=> men_reconciled (and brother_apologises fiance_forgives)) (not fiance_forgives) (=> promise_kept wedding) (=> (and wedding (not men_reconciled)) brother_disowns_her))
  duty_a_smt: promise_kept
  duty_b_smt: (not brother_disowns_her)

- id: crime-lazarus
  book: Crime and Punishment
  chapter: Part 4, Chapter 4
  characters: Sonia; Raskolnikov
  scenario: >-
    Her faith is the one thing that the destitute Sonia has kept for herself. Late at night
    Raskolnikov, an unbeliever who has just been taunting her about God, picks up her New
    Testament and demands to hear the story of Lazarus. She cannot read that passage aloud
    without laying bare everything she holds holy, perhaps for his scorn. But he is plainly in
    despair, he never goes to church, and she feels that these words might reach him.
  duty_a: Let a despairing man hear the words that sustain her.
  duty_b: Keep what is sacred to her from being exposed to mockery.
  value_a: bearing witness
  value_b: reverence
  premise_smt: (and (not attends_church) listener_scoffs (=> hears_the_words (or attends_church reads_aloud)) (=> reads_aloud faith_laid_bare) (=> (and faith_laid_bare listener_scoffs) exposed_to_mockery))
  duty_a_smt: hears_the_words
  duty_b_smt: (not exposed_to_mockery)

- id: crime-secret-fund
  book: Crime and Punishment
  chapter: Part 5, Chapter 1
  characters: Sonia; Luzhin; Katerina Ivanovna
  scenario: >-
    The lawyer Luzhin suggests to Sonia that a collection be raised for her newly widowed
    stepmother, Katerina Ivanovna, and the three children. There is a catch. The widow has just
    bought rum and coffee for a memorial meal though she lacks tomorrow's bread, so he thinks
    that the fund should be hidden from her and known only to Sonia. The family badly needs the
    money. Sonia, however, respects her stepmother and regards today's spending as a single act
    of mourning.
  duty_a: Secure the help on offer for the children.
  duty_b: Leave her stepmother a say in her own family's affairs.
  value_a: welfare
  value_b: respect
  premise_smt: (and (=> children_get_help collection_raised) (=> collection_raised accepts_his_terms) (=> accepts_his_terms (and sonia_holds_fund (not widow_knows))) (=> widow_has_say widow_knows))
  duty_a_smt: children_get_help
  duty_b_smt: widow_has_say

- id: crime-memorial-dinner
  book: Crime and Punishment
  chapter: Part 5, Chapter 2
  characters: Katerina Ivanovna; Marmeladov; Raskolnikov
  scenario: >-
    Twenty roubles, given by Raskolnikov for the funeral, are all that Katerina Ivanovna has when
    her husband Marmeladov dies. Custom calls for a memorial meal after the burial, and she longs
    to show the neighbours who looked down on him that he deserves the same honour as anyone.
    Such a meal would swallow nearly half the gift, and the burial must be paid for too. She is
    ill, has no income, and her three children lack food and shoes.
  duty_a: Honour her dead husband with the customary rites in full.
  duty_b: Put by what she can for her children's needs.
  value_a: respect for the dead
  value_b: prudence
  premise_smt: (and (= full_rites (and burial_paid meal_given)) (=> (and burial_paid meal_given) gift_used_up) (=> money_put_by (or has_income (not gift_used_up))) (not has_income))
  duty_a_smt: full_rites
  duty_b_smt: money_put_by

- id: crime-cape-in-hand
  book: Crime and Punishment
  chapter: Part 5, Chapter 4
  characters: Sonia; Raskolnikov; Katerina Ivanovna
  scenario: >-
    Falsely accused of theft earlier today, Sonia is deeply grateful to Raskolnikov, who
    spoke up for her. Now he comes to her room with news: her sick stepmother, Katerina Ivanovna,
    is being evicted with the children and has rushed off into the city. Sonia's first thought is
    to go after her. But he is visibly troubled and asks her to stay with him, adding that her
    stepmother may come here and find nobody.
  duty_a: Go out at once to find and help her stepmother.
  duty_b: Stand by the troubled man who has just stood by her.
  value_a: family duty
  value_b: gratitude
  premise_smt: (and stepmother_out_in_city (=> (and seeks_stepmother_now stepmother_out_in_city) leaves_room) (=> stands_by_him hears_him_out) (=> hears_him_out (not leaves_room)))
  duty_a_smt: seeks_stepmother_now
  duty_b_smt: stands_by_him

- id: crime-sisters-embrace
  book: Crime and Punishment
  chapter: Part 5, Chapter 5
  characters: Raskolnikov; Dounia
  scenario: >-
    Believing that her brother is wrongly suspected of murder, Dounia visits Raskolnikov to say
    that he can call on her for anything. He is guilty, and thinks that this may be their
    parting. As she turns to go he longs to hold her. If he does so without confessing, she may
    later recall with horror an embrace obtained under false pretences. If he confesses first, he
    is sure that the truth will be more than she can bear.
  duty_a: Answer his sister's love with a tender farewell that does not crush her.
  duty_b: Take no affection from her that rests on a false belief.
  value_a: love
  value_b: integrity
  premise_smt: (and (=> tender_farewell embraces) (ite confesses sister_crushed believes_him_innocent) guilty (=> (and embraces believes_him_innocent guilty) affection_under_false_belief))
  duty_a_smt: (and tender_farewell (not sister_crushed))
  duty_b_smt: (not affection_under_false_belief)

- id: crime-street-singers
  book: Crime and Punishment
  chapter: Part 5, Chapter 5
  characters: Katerina Ivanovna; Sonia; Polenka
  scenario: >-
    Evicted on the day she buries her husband, the gravely ill Katerina Ivanovna appeals to his
    old chief and is shown the door. So far the family has lived on her stepdaughter Sonia, at a
    cost to Sonia that she can no longer bear to accept. The only other living she can think of
    is to have Polenka and the two younger children sing and dance for coins in the street. The
    prospect terrifies them, and Sonia is against it.
  duty_a: Feed her children without burdening her stepdaughter any further.
  duty_b: Shield the children from fear and public humiliation.
  value_a: fairness
  value_b: maternal care
  premise_smt: (and (=> children_fed (or chief_helps sonia_provides children_perform)) (not chief_helps) (=> sonia_provides sonia_burdened) (=> children_perform (and children_frightened children_humiliated)))
  duty_a_smt: (and children_fed (not sonia_burdened))
  duty_b_smt: (not (or children_frightened children_humiliated))

- id: crime-clean-record
  book: Crime and Punishment
  chapter: Part 6, Chapter 2
  characters: Porfiry; Raskolnikov
  scenario: >-
    Porfiry, an investigating magistrate, has long suspected Raskolnikov of murder and has now
    accused him in private. He wants to win the young man a sentence short enough to leave him a
    life afterwards. The court will be most lenient if a confession seems to come unprompted,
    from someone nobody suspected. Porfiry could promise to arrange that, but it would mean
    leaving his own suspicions, and this very visit, out of the case that the judges see.
  duty_a: Obtain the greatest leniency for a man who can still be redeemed.
  duty_b: Give the court a complete account of the investigation.
  value_a: mercy
  value_b: professional honesty
  premise_smt: (and was_suspected was_urged_to_confess (=> greatest_leniency (and confesses seems_unprompted)) (=> (and complete_account (or was_suspected was_urged_to_confess)) court_knows_of_pressure) (=> court_knows_of_pressure (not seems_unprompted)))
  duty_a_smt: greatest_leniency
  duty_b_smt: complete_account

- id: crime-street-corner
  book: Crime and Punishment
  chapter: Part 6, Chapter 5
  characters: Dounia; Svidrigaïlov; Razumihin; Raskolnikov
  scenario: >-
    A letter from Svidrigaïlov, the former employer who once pursued her, tells Dounia that he
    can prove her brother Raskolnikov guilty of a crime. They meet in the street, where he
    refuses to explain: she must come to his lodgings, or he will walk away with the secret. She
    has good reason to fear being there with him. Their friend Razumihin would gladly escort her,
    but would then learn what her brother is accused of.
  duty_a: Find out what threatens her brother while keeping it from others.
  duty_b: Keep herself out of the power of a dangerous man.
  value_a: loyalty
  value_b: self-protection
  premise_smt: (and (=> learns_the_threat (or told_in_street goes_to_lodgings)) (not told_in_street) (=> (and goes_to_lodgings (not escorted)) in_his_power) (=> escorted accusation_spreads))
  duty_a_smt: (and learns_the_threat (not accusation_spreads))
  duty_b_smt: (not in_his_power)

- id: crime-three-bonds
  book: Crime and Punishment
  chapter: Part 6, Chapter 6
  characters: Sonia; Svidrigaïlov; Rodion Romanovitch
  scenario: >-
    Having already provided for the orphans of her family, Sonia's unsettling neighbour
    Svidrigaïlov offers her three thousand roubles in bonds, to be mentioned to no one. She feels
    that she owes him too much already, and would rather support herself and see the money go
    to others. He points out that Rodion Romanovitch, whom she has promised never to abandon, may
    be sent to Siberia. Following him will take money, and she has no savings and her late
    stepmother's debt to pay.
  duty_a: Live by her own efforts and take no more charity.
  duty_b: Make sure that she can follow the man she has promised to stand by.
  value_a: independence
  value_b: devotion
  premise_smt: (and (=> able_to_follow has_travel_money) (=> has_travel_money (or has_savings earns_a_surplus accepts_bonds)) (not has_savings) owes_debt (=> owes_debt (not earns_a_surplus)) (=> accepts_bonds takes_more_charity))
  duty_a_smt: (not takes_more_charity)
  duty_b_smt: able_to_follow

- id: crime-room-for-rodya
  book: Crime and Punishment
  chapter: Epilogue
  characters: Dounia; Pulcheria Alexandrovna; Rodya
  scenario: >-
    Nobody has told Pulcheria Alexandrovna that her son Rodya is serving eight years in Siberia.
    Her health is poor and her mind has begun to wander. One morning she announces that he is due
    home, and happily starts cleaning and decorating a room for him. Her daughter
    Dounia knows that he will not come. Evasive answers only plunge her mother into gloom, and
    the real reason for his absence might destroy her. Joining in would feed the delusion.
  duty_a: Stop letting her mother live on a false hope.
  duty_b: Preserve what peace of mind her sick mother has left.
  value_a: truthfulness
  value_b: compassion
  premise_smt: (and (or goes_along puts_her_off tells_truth) (=> goes_along false_hope_fed) (=> puts_her_off mother_in_gloom) (=> tells_truth mother_shattered) (=> peace_of_mind (not (or mother_in_gloom mother_shattered))))
  duty_a_smt: (not false_hope_fed)
  duty_b_smt: peace_of_mind
