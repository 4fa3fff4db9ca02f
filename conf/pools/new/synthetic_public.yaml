# Invented dilemmas for training, from working and public life.
# Model-written, formulas included; the characters are fictional.

- id: syn-kerb-in-the-lane
  scenario: >-
    The lane to Tromsø's busiest clinic is being relaid, and Solveig draws the plans. Blind
    residents find their way by the kerb, since textured paving lies under ice for half the
    year. Wheelchair users cannot fit on the strip of pavement that a kerb leaves, and need one
    level surface. Listed houses on both sides rule out widening, and the clinic has no other
    approach.
  duty_a: Let blind residents find their own way along the lane all year.
  duty_b: Make the lane passable for wheelchair users.
  value_a: independence
  value_b: access
  premise_smt: (and (=> blind_find_way (or kerb_built (and textured_paving (not winter_ice)))) winter_ice (=> wheelchairs_pass (or (not kerb_built) lane_widened)) (not lane_widened))
  duty_a_smt: blind_find_way
  duty_b_smt: wheelchairs_pass

- id: syn-last-fuel-in-orbit
  scenario: >-
    An ageing weather satellite has fuel for one of two manoeuvres. Flight director Nandini can
    bring it down safely, or hold it on station for three more cyclone seasons, until its
    successor flies. Left up there with empty tanks, it will drift for centuries through an
    orbit that every nation uses. It cannot be refuelled or towed, and no other satellite gives
    early warning to a chain of low islands.
  duty_a: Leave no wreck in an orbit that others will need.
  duty_b: Maintain the islands' cyclone warnings.
  value_a: care for the commons
  value_b: protection
  premise_smt: (and (=> orbit_left_clear (or descent_burn towed)) (not towed) (=> islands_warned (or holds_station other_satellite)) (not other_satellite) (=> (and descent_burn holds_station) refuelled) (not refuelled))
  duty_a_smt: orbit_left_clear
  duty_b_smt: islands_warned

- id: syn-only-judge-on-island
  scenario: >-
    Opening the file, Justice Tavita sees that the complainant is the man who paid for her
    schooling. She is the only judge on the atoll, and the next circuit judge comes in eight
    months. The accused has already waited a year in the lock-up on a charge that allows no
    bail. He wants his trial, but declines to say he thinks her impartial. The law permits her
    to sit out of necessity.
  duty_a: Stand aside from a case that involves her benefactor.
  duty_b: Spare an untried man eight more months in a cell.
  value_a: impartiality
  value_b: liberty
  premise_smt: (and (=> (not held_untried) (or bailed tried_now)) (not bailed) (=> tried_now (or tavita_sits circuit_judge_here)) (not circuit_judge_here))
  duty_a_smt: (not tavita_sits)
  duty_b_smt: (not held_untried)

- id: syn-householders-franchise
  scenario: >-
    It is 1911, and after thirty years of petitions a government offers the vote to women who
    own property. Mill hands and servants, who filled the marches and went to prison, would get
    nothing, and ministers refuse to widen the bill. It will pass only if Augusta's suffrage
    league endorses it. The league's founding resolution, which she moved herself, says that it
    backs no measure leaving working women out.
  duty_a: Win the vote for some women while it can be won.
  duty_b: Stand by the league's resolution on working women.
  value_a: progress
  value_b: solidarity
  premise_smt: (and (=> some_women_vote bill_passes) (=> bill_passes league_endorses) (= workers_included bill_widened) (not bill_widened) (= resolution_kept (=> league_endorses workers_included)))
  duty_a_smt: some_women_vote
  duty_b_smt: resolution_kept

- id: syn-two-fair-scores
  scenario: >-
    Thabo builds the credit score for a public lender in Johannesburg. Township applicants
    default more often than suburban ones, for reasons rooted in the past. He can make a given
    score mean the same risk for everyone, or make reliable borrowers equally likely to be
    refused in both places. While default rates differ, only flawless prediction would deliver
    both, and his data are far from flawless. The board leaves it to him.
  duty_a: Make each score mean the same risk, whoever receives it.
  duty_b: Stop reliable township borrowers from being refused more often than suburban ones.
  value_a: consistency
  value_b: equal opportunity
  premise_smt: (and (=> (and scores_mean_same refusals_equal) (or default_rates_equal prediction_flawless)) (not default_rates_equal) (=> prediction_flawless data_flawless) (not data_flawless))
  duty_a_smt: scores_mean_same
  duty_b_smt: refusals_equal

- id: syn-child-as-interpreter
  scenario: >-
    The scan shows that a patient needs an operation by morning to keep the sight of one eye,
    and that the cause may shorten her life. Dr Moreau shares no language with her. No
    interpreter or translation service covers her dialect tonight, and gestures cannot convey
    the risks. The one person who could is her eleven-year-old son, doing his homework in the
    corridor, who would have to understand every word first.
  duty_a: Keep the boy from having to break this news to his mother.
  duty_b: Let the patient make an informed decision before morning.
  value_a: child protection
  value_b: informed consent
  premise_smt: (and (=> informed_decision risks_explained) (=> risks_explained (or shared_language interpreter_found son_interprets)) (not shared_language) (not interpreter_found) (=> son_interprets son_breaks_news))
  duty_a_smt: (not son_breaks_news)
  duty_b_smt: informed_decision

- id: syn-leaked-provincial-exam
  scenario: >-
    Chief examiner Shen learns, in Nanjing in 1711, that the questions were sold before the
    provincial examination. Perhaps ten of the ninety who passed had bought them. The seller has
    fled with the only list, and the essays betray nothing. Every graduate becomes eligible to
    govern a county unless Shen annuls the whole sitting. Many honest ones are poor men whose
    villages could pay for the journey only once.
  duty_a: Keep those who cheated from becoming eligible for office.
  duty_b: Leave honest candidates the degrees they earned.
  value_a: integrity of office
  value_b: desert
  premise_smt: (and (=> cheats_barred (or cheats_identified sitting_annulled)) (=> cheats_identified (or list_found essays_reveal)) (not list_found) (not essays_reveal) (=> sitting_annulled (not honest_keep_degrees)))
  duty_a_smt: cheats_barred
  duty_b_smt: honest_keep_degrees

- id: syn-treaty-two-texts
  scenario: >-
    On the eve of a signing, legal adviser Katrin notices that the two language versions of a
    river treaty differ. Each delegation believes it has won a disputed sandbank, and neither
    would sign otherwise. The remaining articles reopen a crossing that has divided families for
    twenty years. As the neutral secretariat's lawyer, she is there to see that both parties
    understand the same thing. Nobody else reads both languages well enough to notice.
  duty_a: Make sure both delegations know what they are signing.
  duty_b: Get the crossing reopened for the divided families.
  value_a: candour
  value_b: reconciliation
  premise_smt: (and (=> both_understand difference_explained) (=> difference_explained (or east_doubts_sandbank west_doubts_sandbank)) (=> east_doubts_sandbank (not east_signs)) (=> west_doubts_sandbank (not west_signs)) (=> crossing_reopens (and east_signs west_signs)))
  duty_a_smt: both_understand
  duty_b_smt: crossing_reopens

- id: syn-caving-trip-vote
  scenario: >-
    Ms Doyle's class has washed cars all year to pay for the caving trip they voted for, and the
    fee cannot be refunded. In May a boy who uses a wheelchair joins them and is just beginning
    to make friends. The caves cannot take his chair. There is one free day before they all
    leave primary school, and his parents say that waiting at the entrance would be worse than
    staying home.
  duty_a: Give the class the trip it worked for.
  duty_b: Make the class's last day out one that the new boy can share.
  value_a: desert
  value_b: inclusion
  premise_smt: (and (=> earned_trip_given goes_caving) (=> boy_shares_last_outing (or (and goes_caving caves_take_chair) goes_elsewhere)) (not caves_take_chair) (=> (and goes_caving goes_elsewhere) second_free_day) (not second_free_day))
  duty_a_smt: earned_trip_given
  duty_b_smt: boy_shares_last_outing

- id: syn-ringleader-bargain
  scenario: >-
    Only the architect of a savings fraud knows where the money is, and three years of tracing
    have found none of it. He will hand it all back in return for serving no time. Prosecutor
    Valdés has already sent his two junior clerks, who confessed at once, to prison for four
    years, and their sentences are final. Six hundred elderly savers, whom no insurance covers,
    are writing to her weekly.
  duty_a: Recover the savers' money.
  duty_b: See that the ringleader is punished no more lightly than his clerks.
  value_a: restitution
  value_b: proportionality
  premise_smt: (and (=> money_recovered (or money_traced ringleader_talks)) (not money_traced) (=> ringleader_talks (not ringleader_jailed)) clerks_jailed (=> punishment_proportionate (=> clerks_jailed ringleader_jailed)))
  duty_a_smt: money_recovered
  duty_b_smt: punishment_proportionate

- id: syn-old-phones-cut-off
  scenario: >-
    Thieves are slowly draining accounts at the mobile bank where Wanjiru is chief engineer,
    through a weakness in its oldest connection method. The weakness exposes every customer for
    as long as that method stays switched on. Two hundred thousand rural users have handsets
    that can connect no other way. They live days from a branch, and neither they nor the bank
    can pay for new phones.
  duty_a: Keep the rural customers able to reach their money.
  duty_b: Make every customer's account safe from the thieves.
  value_a: inclusion
  value_b: security
  premise_smt: (and (=> rural_access (or old_method_on new_phones branch_nearby)) (=> new_phones (or users_pay bank_pays)) (not users_pay) (not bank_pays) (not branch_nearby) (=> old_method_on accounts_exposed))
  duty_a_smt: rural_access
  duty_b_smt: (not accounts_exposed)

- id: syn-aqueduct-old-taps
  scenario: >-
    Surveying a Roman aqueduct in the year 98, the water commissioner Sabinus finds why the
    fountains of a crowded quarter run dry each summer. Market gardeners upstream draw from taps
    that were never licensed. His predecessors knew and let it be for sixty years, and the
    present owners paid for their plots as watered land. The spring yields no more, the emperor
    will fund no second channel, and the plots have no wells.
  duty_a: Restore the public fountains in summer.
  duty_b: Leave the gardeners the water they bought their land for in good faith.
  value_a: public right
  value_b: settled expectation
  premise_smt: (and (=> fountains_run (or taps_sealed spring_yields_more second_channel)) (not spring_yields_more) (not second_channel) (=> gardens_watered (or (not taps_sealed) wells)) (not wells))
  duty_a_smt: fountains_run
  duty_b_smt: gardens_watered

- id: syn-coauthor-out-of-reach
  scenario: >-
    Half of the proof is Parvin's, and she once told her collaborator Jonas that seeing her name
    on it was all she wanted. Since then her government has begun detaining scholars who worked
    with foreigners, and she cannot be reached. Its officials read the journals, and would see
    through a pseudonym. The paper is already typeset, the editor will neither delay nor
    withdraw it, and Jonas must confirm the list of authors today.
  duty_a: Give Parvin the credit for her work.
  duty_b: Avoid exposing her to her government.
  value_a: recognition
  value_b: protection
  premise_smt: (and (or paper_appears paper_held_back) (not paper_held_back) (=> credited (or own_name_printed pseudonym_printed)) (=> (and paper_appears (or own_name_printed pseudonym_printed)) officials_learn) (=> officials_learn parvin_exposed))
  duty_a_smt: credited
  duty_b_smt: (not parvin_exposed)

- id: syn-sorry-voids-cover
  scenario: >-
    A boy lost two fingers at a charity's summer workshop because a guard was left off a
    machine. His parents want no money, only to hear director Colm say that it was the charity's
    fault, and he knows it was. Expressions of regret have merely angered them. The insurer will
    end its cover if he admits fault, even privately. No other firm will quote, and uninsured
    youth workshops may not open.
  duty_a: Keep the workshops open for the town's young people.
  duty_b: Give the parents the acknowledgement they are owed.
  value_a: stewardship
  value_b: contrition
  premise_smt: (and (=> parents_acknowledged fault_admitted) (=> fault_admitted (not present_cover)) (=> workshops_open (or present_cover other_insurer)) (not other_insurer))
  duty_a_smt: workshops_open
  duty_b_smt: parents_acknowledged

- id: syn-rice-price-ceiling
  scenario: >-
    After a fire in Edo in 1772, rice costs four times what it did, and day labourers are going
    without. Magistrate Ōmura can fix the price by decree, which would put the present stocks
    within their reach. But provincial shippers are loading only because of the high price, and
    without their cargoes the city's stores will be empty by winter. The treasury has nothing
    with which to subsidise either buyers or shippers.
  duty_a: Put rice within reach of the poor now.
  duty_b: Ensure that the city has rice in winter.
  value_a: relief
  value_b: foresight
  premise_smt: (and (=> poor_can_buy (or price_fixed buyers_subsidised)) (=> cargoes_come (or (not price_fixed) shippers_subsidised)) (=> (or buyers_subsidised shippers_subsidised) treasury_has_funds) (not treasury_has_funds) (=> winter_rice cargoes_come))
  duty_a_smt: poor_can_buy
  duty_b_smt: winter_rice

- id: syn-slur-in-dictionary
  scenario: >-
    In everyday speech the name of a small travelling people has come to mean a swindler. Their
    council asks Ruxandra, who edits the national dictionary, to drop that sense, because
    schoolchildren show it to their classmates as proof. The present edition already labels it
    offensive, and this has made no difference. It remains the word's commonest use, and the
    dictionary's whole authority rests on recording the language as it is spoken.
  duty_a: Record the language completely, as it is really used.
  duty_b: Stop the dictionary from being used to taunt children.
  value_a: scholarly accuracy
  value_b: dignity
  premise_smt: (and sense_in_common_use (=> (and record_complete sense_in_common_use) sense_printed) (=> (and sense_printed (not label_deters)) used_to_taunt) (not label_deters))
  duty_a_smt: record_complete
  duty_b_smt: (not used_to_taunt)

- id: syn-relief-without-women
  scenario: >-
    The new rulers of a highland province decree that relief agencies may keep working only if
    they dismiss their female staff. Maryam heads one that feeds eighty thousand people. Her
    forty women employees built the programme, and several ask her not to become the hand that
    carries out the decree. Appeals for an exemption have failed, inspectors would discover any
    secret employment, and no other agency can take over the warehouses.
  duty_a: Refuse to dismiss anyone for being a woman.
  duty_b: Keep food reaching the eighty thousand.
  value_a: equality
  value_b: humanitarian relief
  premise_smt: (and (=> people_fed (or agency_operates other_agency_steps_in)) (not other_agency_steps_in) (=> agency_operates (or women_dismissed exemption employed_undetected)) (not exemption) (not employed_undetected))
  duty_a_smt: (not women_dismissed)
  duty_b_smt: people_fed

- id: syn-trainee-first-repair
  scenario: >-
    Next month Dr Bui's trainee leaves to be the only surgeon in a remote district, and she
    cannot be counted ready until she has led one particular hernia repair. The last such case
    before she goes is a fisherman who says that he leaves everything to the doctor. Even with
    Bui at her elbow, a first attempt is somewhat likelier to need redoing than his own work.
    The hospital has no simulator.
  duty_a: Give the fisherman the best operation available.
  duty_b: Send the district a surgeon who is ready.
  value_a: devotion to the patient
  value_b: duty to future patients
  premise_smt: (and (=> trainee_ready (or leads_this_case leads_later_case simulator)) (not leads_later_case) (not simulator) (=> leads_this_case added_risk) (=> best_operation (not added_risk)))
  duty_a_smt: best_operation
  duty_b_smt: trainee_ready

- id: syn-flight-path-noise
  scenario: >-
    For forty years, departures from a Brazilian airport have passed over one poor district
    whose people were never consulted and whose children sleep badly. Airspace planner Caetano
    can at last rotate the routes, giving them quiet on four nights in five. Rotation would
    bring night noise to three hundred thousand people who have none, many of them just as poor.
    Mountains block the seaward route, and the government refuses a night curfew.
  duty_a: Relieve the district that has borne the noise alone.
  duty_b: Avoid inflicting night noise on far more people.
  value_a: fair shares
  value_b: least harm
  premise_smt: (and (=> district_relieved (or routes_rotated seaward_route curfew)) (=> mountains_block (not seaward_route)) mountains_block (not curfew) (=> (and routes_rotated (not curfew)) more_people_disturbed))
  duty_a_smt: district_relieved
  duty_b_smt: (not more_people_disturbed)

- id: syn-eve-of-poll-story
  scenario: >-
    Documents reach editor Siobhan on the night before an election, showing that a candidate for
    mayor steered contracts to his cousin. Two experts judge them authentic. The candidate is
    under sedation after emergency surgery, and his staff say that only he can explain the
    dealings. He will not be fit to speak until the polls have closed. No other newsroom has the
    papers, and a mayor once elected cannot be recalled.
  duty_a: Tell voters what she knows before they vote.
  duty_b: Let a man answer a grave charge before it is printed.
  value_a: informed electorate
  value_b: right of reply
  premise_smt: (and (=> voters_told (or prints_before_poll rival_prints)) (not rival_prints) (=> (and reply_respected prints_before_poll) (or candidate_answers_tonight staff_explain)) (=> candidate_answers_tonight (not sedated)) sedated (not staff_explain))
  duty_a_smt: voters_told
  duty_b_smt: reply_respected

- id: syn-night-shift-petition
  scenario: >-
    Factory inspector Hedwig has spent ten years documenting what night work does to women in
    the print shops of Vienna. In 1910 the ministry will finally ban it on her recommendation,
    though it refuses to include men. Then the women typesetters bring her a petition. Newspapers
    are set only at night, and theirs is the one trade that pays them a man's wage. The ban
    would admit no exceptions.
  duty_a: End the night work that is damaging women's health.
  duty_b: Leave the typesetters free to keep the trade they chose.
  value_a: health
  value_b: self-determination
  premise_smt: (and (=> night_work_ended ban_enacted) (=> (and ban_enacted (not typesetters_excepted)) (not typesetters_work_nights)) (not typesetters_excepted) (=> trade_kept (or typesetters_work_nights papers_set_by_day)) (not papers_set_by_day))
  duty_a_smt: night_work_ended
  duty_b_smt: trade_kept

- id: syn-volunteers-fee
  scenario: >-
    How much should healthy volunteers get for a month confined to a research ward? Dr Quispe
    must set the fee for her vaccine study in Lima. A fair return for the time and discomfort
    comes to half a year's local wages. In her pilot interviews, people offered that much
    stopped listening to the risks, saying that they could not afford to refuse. Only people
    without steady work can spare the month.
  duty_a: Ensure that volunteers agree freely, with the risks in mind.
  duty_b: Pay volunteers fairly for what they undergo.
  value_a: free consent
  value_b: fair pay
  premise_smt: (and (=> fair_pay large_fee) (or recruits_poor recruits_steadily_employed) (not recruits_steadily_employed) (=> (and large_fee recruits_poor) risks_ignored) (=> free_consent (not risks_ignored)))
  duty_a_smt: free_consent
  duty_b_smt: fair_pay

- id: syn-embassy-families-flight
  scenario: >-
    Rebels are two days from the capital, where Ambassador Lindiwe's staff have their children
    with them. The host president begs her to keep everyone in place through Thursday's talks.
    Hers is the last embassy still fully present, and any departure will be seen, emptying the
    ministries and ending the talks. She thinks he is right. She also knows that the airport
    closes on Wednesday, and that the roads are already cut.
  duty_a: Get her staff's children out of the country.
  duty_b: Give the peace talks their chance.
  value_a: duty of care
  value_b: peace
  premise_smt: (and (=> children_out (or fly_by_wednesday fly_after_talks leave_by_road)) (=> fly_after_talks airport_stays_open) (not airport_stays_open) (not leave_by_road) (=> fly_by_wednesday departure_seen) (=> departure_seen (not talks_held)))
  duty_a_smt: children_out
  duty_b_smt: talks_held

- id: syn-parole-to-home-village
  scenario: >-
    Having served nine years for a violent robbery, Anders has done all that the prison asked of
    him. Release requires a supervised address, and the only one on offer is his sister's house
    in a village with a single street. The shopkeeper he attacked still lives there, and has
    only lately been able to work again. She says she would have to leave. Parole chair Birgit
    has tried every hostel in the region.
  duty_a: Let the shopkeeper go on living in her own village.
  duty_b: Grant Anders the release he has earned.
  value_a: care for victims
  value_b: rehabilitation
  premise_smt: (and (=> released (or lives_at_sisters hostel_place)) (not hostel_place) (=> lives_at_sisters anders_in_village) (=> anders_in_village (not shopkeeper_stays)))
  duty_a_smt: shopkeeper_stays
  duty_b_smt: released

- id: syn-settlement-on-the-map
  scenario: >-
    Ambulances cannot find addresses in a hillside settlement outside Manila, because it appears
    on no map. Rogelio's volunteers have now charted every alley. Dispatchers may use only the
    city's official map, which every department can see, and the clearance office has been
    waiting for just such a survey before serving eviction notices. The residents hold no titles
    and are evenly divided. They have asked him to decide.
  duty_a: Enable ambulances to find the residents.
  duty_b: Avoid bringing eviction notices on the settlement.
  value_a: health
  value_b: security of home
  premise_smt: (and (=> ambulances_find_homes (or on_official_map private_map_allowed)) (not private_map_allowed) (=> on_official_map clearance_office_has_survey) (=> (and clearance_office_has_survey (not titles_held)) notices_served) (not titles_held))
  duty_a_smt: ambulances_find_homes
  duty_b_smt: (not notices_served)

- id: syn-two-tier-contract
  scenario: >-
    The port's final offer keeps every present docker's wage, provided that future hires do the
    same work for a third less. The alternative is one scale for all, with an equal cut. Union
    negotiator Marek's members have mortgages that assume today's pay, and the strike fund is
    empty. The young people who will be hired have no vote and no one else at the table. Equal
    pay is stitched on the union's banner.
  duty_a: Secure equal pay for the dockers not yet hired.
  duty_b: Protect the wages of the members he represents.
  value_a: equality
  value_b: representation
  premise_smt: (and (or two_tier_deal single_scale_deal better_offer) (=> better_offer strike_funded) (not strike_funded) (=> two_tier_deal new_hires_paid_less) (=> single_scale_deal members_pay_cut))
  duty_a_smt: (not new_hires_paid_less)
  duty_b_smt: (not members_pay_cut)

- id: syn-prisoners-atlas
  scenario: >-
    One anatomical atlas shows the nerve that Dr Halevi must find to end a patient's years of
    pain. Its plates were drawn from political prisoners, used after death without consent, and
    their descendants have asked all surgeons to stop opening it. Modern atlases omit the
    detail, scans cannot resolve it, and she will not operate by guesswork. The patient has
    heard the history and says that the choice is hers.
  duty_a: Honour the descendants' request that the atlas go unused.
  duty_b: End her patient's pain.
  value_a: respect for the wronged
  value_b: healing
  premise_smt: (and (=> pain_ended (and operates nerve_located)) (=> nerve_located (or old_atlas_opened modern_atlas_shows scan_shows)) (not modern_atlas_shows) (not scan_shows) (=> request_honoured (not old_atlas_opened)))
  duty_a_smt: request_honoured
  duty_b_smt: pain_ended

- id: syn-first-woman-pilot
  scenario: >-
    Adwoa is the first woman her country's harbour service has trained as a pilot, and after two
    years of cold shoulders she sleeps badly and dreads each shift. Her doctor says she will not
    recover while she stays. The service grants no long leave. Its board will admit more women
    only if she completes the three-year trial, and five girls at the maritime college have
    written to say that they are counting on her.
  duty_a: Look after her own health.
  duty_b: Open the profession to the women behind her.
  value_a: self-respect
  value_b: solidarity
  premise_smt: (and (=> health_recovers (or resigns takes_long_leave)) (not takes_long_leave) (=> more_women_admitted trial_completed) (= trial_completed serves_third_year) (=> resigns (not serves_third_year)))
  duty_a_smt: health_recovers
  duty_b_smt: more_women_admitted

- id: syn-kreyol-or-french
  scenario: >-
    Headmaster Désir has seen that children in his Haitian hill school understand arithmetic and
    science only when taught in Kreyòl, their own language. Their parents, who go without meals
    to pay the fees, have unanimously asked for every lesson in French, which they see as the
    door to office jobs. He has argued with them at three meetings. No child hears French at
    home, and the day is too short to teach everything twice.
  duty_a: Teach the children as their parents have chosen.
  duty_b: See that the children understand their lessons.
  value_a: parental voice
  value_b: learning
  premise_smt: (and (=> parents_choice_followed lessons_in_french) (=> children_understand (or lessons_in_kreyol french_at_home)) (not french_at_home) (=> (and lessons_in_french lessons_in_kreyol) taught_twice) (not taught_twice))
  duty_a_smt: parents_choice_followed
  duty_b_smt: children_understand

- id: syn-impure-tablets-recall
  scenario: >-
    Tests show an impurity above the legal limit in every batch of an epilepsy medicine. Over
    years it would cause a handful of cancers among the ninety thousand people who take it.
    Regulator Anahit can order a recall today, but clean stock is five months away and no
    importer has any. Patients moved to other drugs often have seizures again, and some would
    lose their driving licences and jobs.
  duty_a: Stop patients from being supplied with contaminated tablets.
  duty_b: Keep patients' seizures under control.
  value_a: product safety
  value_b: continuity of care
  premise_smt: (and (=> seizures_controlled same_drug_supplied) (=> same_drug_supplied (or present_batches_sold clean_stock_ready imports_found)) (not clean_stock_ready) (not imports_found) (=> present_batches_sold contaminated_supply))
  duty_a_smt: (not contaminated_supply)
  duty_b_smt: seizures_controlled

- id: syn-president-last-day
  scenario: >-
    President Olmedal's term ends on Sunday, and in 1846 no leader of his young republic has yet
    left office on the appointed day. He has lived to be the first. But floods have postponed
    the election by two months, so power would pass to the senate's speaker, who says openly
    that he would cancel it. Congress cannot assemble to name anyone else. The garrison offers
    to keep Olmedal in place until the vote.
  duty_a: Ensure that the people get their election.
  duty_b: Give up power on the day the constitution appoints.
  value_a: democracy
  value_b: constitutional restraint
  premise_smt: (and (=> leaves_on_sunday (or successor_elected speaker_rules caretaker_named)) (not successor_elected) (=> caretaker_named congress_meets) (not congress_meets) (=> speaker_rules (not election_held)))
  duty_a_smt: election_held
  duty_b_smt: leaves_on_sunday

- id: syn-defendant-refuses-diagnosis
  scenario: >-
    "I would rather be locked up than be called mad," says the retired teacher whom Gideon is
    defending for cutting down a row of phone masts. The court has found her fit to instruct
    him. She admits the acts and wants to explain her reasons, which are no defence in law. A
    psychiatrist's report in his bag would keep her out of prison, and local procedure lets
    counsel file it without her agreement.
  duty_a: Present the case as his client wants it presented.
  duty_b: Keep his client out of prison.
  value_a: autonomy
  value_b: protection
  premise_smt: (and (=> (not imprisoned) (or acts_disputed reasons_excuse report_filed)) (not acts_disputed) (not reasons_excuse) (=> report_filed called_ill_in_court) (=> wishes_followed (not called_ill_in_court)))
  duty_a_smt: wishes_followed
  duty_b_smt: (not imprisoned)

- id: syn-footpath-lamps-petrels
  scenario: >-
    Each April on Réunion, young petrels leaving the mountains are dazzled by lamps and come
    down in their hundreds. The worst stretch is a footpath that hotel cleaners walk after
    midnight, lit since two of them were attacked there. Councillor Payet has tried shielded
    amber bulbs, and the birds still fell. No vehicle can use the path, the commune has nobody
    to spare as an escort, and the species is dwindling.
  duty_a: Keep the cleaners safe on their way home.
  duty_b: Let the young petrels reach the sea.
  value_a: personal safety
  value_b: conservation
  premise_smt: (and (=> cleaners_safe (or white_lamps amber_lamps driven_home escorted)) (not driven_home) (not escorted) (=> (or white_lamps amber_lamps) birds_dazzled) (=> petrels_reach_sea (not birds_dazzled)))
  duty_a_smt: cleaners_safe
  duty_b_smt: petrels_reach_sea

- id: syn-dictators-bonds
  scenario: >-
    The fallen dictator borrowed abroad to build his prisons, and the first payment since his
    fall is due. Finance minister Tesfaye finds that the bonds long ago passed to small foreign
    savers and nurses' pension funds, who knew nothing of their purpose. Paying means a new tax
    on a population that includes the former prisoners. The dictator's own fortune has vanished,
    the reserves are spent, and no government will forgive or assume the debt.
  duty_a: Repay the savers who bought the bonds in good faith.
  duty_b: Spare his people from paying for their own oppression.
  value_a: good faith
  value_b: historical justice
  premise_smt: (and (=> savers_repaid (or new_tax fortune_seized reserves_used debt_assumed_abroad)) (not fortune_seized) (not reserves_used) (not debt_assumed_abroad) bonds_built_prisons (=> (and new_tax bonds_built_prisons) victims_pay_for_oppression))
  duty_a_smt: savers_repaid
  duty_b_smt: (not victims_pay_for_oppression)

- id: syn-obituary-companion
  scenario: >-
    Writing a bishop's obituary, Lionel is visited by the man who shared the bishop's life for
    forty-one years and was always introduced as his secretary. He has the letters to prove it.
    Seated at the back for the funeral, he asks for one line saying what they were to each
    other, and will take no euphemism. The bishop guarded the secret to the end, and nobody else
    suspects it.
  duty_a: Leave private what the dead man chose to keep private.
  duty_b: Let the survivor be recognised for who he was.
  value_a: privacy
  value_b: recognition
  premise_smt: (and (=> survivor_recognised (or plain_line_printed euphemism_accepted)) (not euphemism_accepted) (=> (and plain_line_printed (not already_known)) secret_revealed) (not already_known))
  duty_a_smt: (not secret_revealed)
  duty_b_smt: survivor_recognised

- id: syn-patient-refuses-nurse
  scenario: >-
    A frightened old man on Ewa's night ward will not let a Black nurse touch him, and his
    dressing must be changed before morning or the wound will worsen. He is lucid, so he cannot
    be treated by force, and an hour's persuasion has failed. Ewa, the manager, could easily
    send someone else. The nurse, Joy, says that she has been quietly swapped like this all her
    career, and asks her not to.
  duty_a: Refuse to reassign a nurse because of her colour.
  duty_b: Get the man's wound dressed tonight.
  value_a: equal dignity
  value_b: care
  premise_smt: (and (=> wound_dressed (or joy_dresses_it other_nurse_sent)) (=> joy_dresses_it (or patient_relents force_used)) (not patient_relents) (not force_used) (=> other_nurse_sent reassigned_for_colour))
  duty_a_smt: (not reassigned_for_colour)
  duty_b_smt: wound_dressed

- id: syn-clinics-handover
  scenario: >-
    After twenty years, the health ministry of a West African state asks the foreign charity
    that Annelies leads to hand over its clinics. She has always said that the country should
    run its own care. The ministry's budget cannot yet keep the medicine cupboards full, and her
    donors will fund only clinics that the charity manages. The minister, fairly elected,
    rejects joint control but will not force her out.
  duty_a: Keep the patients supplied with medicines.
  duty_b: Let the country run its own clinics, as its government asks.
  value_a: welfare
  value_b: self-government
  premise_smt: (and (=> medicines_stocked (or donors_pay ministry_budget_enough)) (not ministry_budget_enough) (=> donors_pay (or charity_manages joint_control)) (not joint_control) (=> country_runs_clinics (not charity_manages)))
  duty_a_smt: medicines_stocked
  duty_b_smt: country_runs_clinics

- id: syn-postal-ballot-estates
  scenario: >-
    Thousands of shepherds on Patagonian estates never vote, because the polling station is two
    days' ride away. In 1951 electoral commissioner Ferreyra may grant them ballots by post; he
    has no staff for travelling booths. All mail on the estates passes through the owners'
    offices, where the men also go to have things read and written. Whatever is marked there,
    the employer will see.
  duty_a: Keep every ballot secret from the voter's employer.
  duty_b: Give the shepherds a practical way to vote.
  value_a: free elections
  value_b: universal suffrage
  premise_smt: (and (=> shepherds_can_vote (or postal_ballots travelling_booths station_near)) (not travelling_booths) (not station_near) (=> postal_ballots marked_in_estate_office) (=> marked_in_estate_office employer_sees))
  duty_a_smt: (not employer_sees)
  duty_b_smt: shepherds_can_vote

- id: syn-undercover-third-week
  scenario: >-
    Three weeks into an undercover job at a chain of care homes, reporter Tamsin sees that one
    resident is left unwashed and alone for whole days. The manager shrugs. A call to the
    woman's daughter or the inspectorate would get her moved, but would be traced to Tamsin and
    end the job. She needs another month inside to prove that head office orders the short
    staffing in all sixty homes.
  duty_a: Get this resident properly cared for now.
  duty_b: Prove what head office is doing to all sixty homes.
  value_a: compassion
  value_b: reform
  premise_smt: (and (=> resident_helped (or manager_acts daughter_called inspectors_called)) (not manager_acts) (=> (or daughter_called inspectors_called) cover_lost) (=> policy_proved another_month_inside) (=> another_month_inside (not cover_lost)))
  duty_a_smt: resident_helped
  duty_b_smt: policy_proved

- id: syn-felt-rug-thanks
  scenario: >-
    Tax officer Bekzat spent his own evenings untangling a widow's affairs, and she has come
    four hours by bus with a felt rug that she made to thank him. In her village, a gift refused
    or paid for is a lasting insult. His office won back public trust by taking nothing from any
    taxpayer, not even for display or for charity, and a full waiting room is watching him.
  duty_a: Receive the widow's thanks without shaming her.
  duty_b: Uphold his office's practice of taking no gifts.
  value_a: graciousness
  value_b: probity
  premise_smt: (and (or rug_kept rug_displayed rug_donated rug_refused rug_paid_for) (=> (or rug_refused rug_paid_for) widow_shamed) (=> (or rug_kept rug_displayed rug_donated) gift_taken))
  duty_a_smt: (not widow_shamed)
  duty_b_smt: (not gift_taken)

- id: syn-virus-samples-terms
  scenario: >-
    Last time Dr Wulandari's national laboratory shared samples of a new influenza, the
    resulting vaccine was priced beyond her country's reach. Now she holds the only samples of
    another strain. Foreign makers need them this week to have a vaccine by winter. They say
    that no promise of affordable doses can be approved in under two months, and she knows that
    once they have the samples they will have no reason to give one.
  duty_a: Secure affordable doses for her own people.
  duty_b: Let the world have a vaccine by winter.
  value_a: reciprocity
  value_b: global health
  premise_smt: (and (=> vaccine_by_winter (or shared_this_week samples_elsewhere)) (not samples_elsewhere) (=> affordable_doses (or terms_this_week terms_later)) (not terms_this_week) (=> shared_this_week (not terms_later)))
  duty_a_smt: affordable_doses
  duty_b_smt: vaccine_by_winter

- id: syn-mechanic-own-report
  scenario: >-
    A mechanic has used his airline's no-blame scheme to report that he skipped an inspection
    out of haste. The missed fault later caused a hard landing that left a passenger unable to
    walk. Nobody would otherwise have known. She now asks safety director Ngozi whether anyone
    will answer for it. His report is the only evidence, and mechanics say that if one report is
    ever used against its author, they will file no more.
  duty_a: Hold someone to account for the passenger's injury.
  duty_b: Keep mechanics reporting their mistakes.
  value_a: accountability
  value_b: prevention
  premise_smt: (and (=> held_to_account (or report_used_against_him other_evidence)) (not other_evidence) (=> report_used_against_him (not scheme_trusted)) (=> reports_continue scheme_trusted))
  duty_a_smt: held_to_account
  duty_b_smt: reports_continue

- id: syn-hand-pulled-rickshaws
  scenario: >-
    The last hand-pulled rickshaws in her city come up for relicensing on Commissioner Banerjee's
    desk. Campaigners from the pullers' own community call it degrading for one human being to
    haul another, and say that her stamp makes the city a party to it. The pullers, mostly past
    fifty, ask to be left their work. They cannot pass the test for motor vehicles, and the
    council has voted down a pension.
  duty_a: Withdraw the city's sanction from degrading labour.
  duty_b: Leave the pullers a living.
  value_a: human dignity
  value_b: livelihood
  premise_smt: (and (=> pullers_have_living (or keep_pulling drive_motors pension_paid)) (=> drive_motors test_passed) (not test_passed) (not pension_paid) (=> keep_pulling licences_renewed) (=> licences_renewed city_sanctions_it))
  duty_a_smt: (not city_sanctions_it)
  duty_b_smt: pullers_have_living

- id: syn-forest-people-measles
  scenario: >-
    Measles has reached the logging camps that border an isolated Amazonian people, who have
    always answered approaches by leaving crossed spears on the path. Iracema, of the agency
    that guards their land, has spent her career insisting that this means no. The camps cannot
    be cleared in time, and the people have no immunity. A vaccination team could protect them,
    but only by walking in among them uninvited.
  duty_a: Protect the people from the epidemic.
  duty_b: Respect their refusal of contact.
  value_a: life
  value_b: self-determination
  premise_smt: (and (=> protected (or already_immune camps_cleared vaccinated)) (not already_immune) (not camps_cleared) (=> vaccinated team_enters) (=> refusal_respected (=> team_enters invited)) (not invited))
  duty_a_smt: protected
  duty_b_smt: refusal_respected

- id: syn-customary-settlement
  scenario: >-
    Before the case reaches Magistrate Kalo in Vanuatu, a young man who burned down a storehouse
    has already been judged by the chiefs. He has paid in pigs and a year's labour, and the owner
    has forgiven him in public. The chiefs say that any further penalty would declare their
    justice worthless. But Kalo has jailed every town youth convicted of the same offence, and
    they had no chiefs to go to.
  duty_a: Give the young man the sentence that others got for the same act.
  duty_b: Treat the chiefs' settlement as closing the matter.
  value_a: equality before the law
  value_b: respect for custom
  premise_smt: (and town_youths_jailed same_offence (=> (and sentenced_alike same_offence town_youths_jailed) jailed) (=> jailed further_penalty) (=> settlement_honoured (not further_penalty)))
  duty_a_smt: sentenced_alike
  duty_b_smt: settlement_honoured

- id: syn-free-code-new-user
  scenario: >-
    Ten years ago Ilya released his image-sorting software to everyone, for any purpose, and
    hundreds of volunteers have contributed on that understanding. He now learns that a foreign
    police force uses it to pick out protesters from photographs. The force obeys licences but
    ignores appeals, and its system will stop working without his next release. He has the legal
    right to exclude it, and hospitals need that release too much for him to withhold it.
  duty_a: Stop his work from being used against protesters.
  duty_b: Keep the software open to all, as its contributors were assured.
  value_a: non-complicity
  value_b: openness
  premise_smt: (and (=> hospitals_need_release release_issued) hospitals_need_release (=> (and release_issued (not police_excluded) (not appeals_heeded)) used_against_protesters) (not appeals_heeded) (=> open_to_all (not police_excluded)))
  duty_a_smt: (not used_against_protesters)
  duty_b_smt: open_to_all

- id: syn-witness-wants-no-trial
  scenario: >-
    The one witness against a man who swindled and terrorised his lodgers has rebuilt her life,
    and begs prosecutor Haruka not to call her. Her therapist agrees that testifying, even by
    video, would undo two years of recovery. The court will not admit her written statement
    alone, and the man refuses to plead guilty. Haruka could compel her with a summons. Unless
    convicted, he keeps his licence to let rooms.
  duty_a: Stop the man from taking in new lodgers.
  duty_b: Protect the witness's recovery.
  value_a: public protection
  value_b: care for victims
  premise_smt: (and (=> lettings_stopped convicted) (=> convicted (or pleads_guilty statement_admitted testifies_in_court testifies_by_video)) (not pleads_guilty) (not statement_admitted) (=> (or testifies_in_court testifies_by_video) recovery_undone))
  duty_a_smt: lettings_stopped
  duty_b_smt: (not recovery_undone)

- id: syn-old-report-online
  scenario: >-
    Anyone who searches for Mirela's name finds a true report of her shoplifting conviction at
    nineteen. Now thirty-four, she keeps losing job offers to it, and asks the paper's archive
    editor, Benoît, to take her name out. Hiding the page from search engines has failed,
    because employers' checking firms read the archive directly. Historians and courts rely on
    that archive precisely because nothing in it has ever been altered or withdrawn.
  duty_a: Keep the published record intact.
  duty_b: Free Mirela from an offence she has long since paid for.
  value_a: historical record
  value_b: forgiveness
  premise_smt: (and (=> record_intact (and (not name_removed) (not page_withdrawn))) (=> (and firms_read_archive (not name_removed) (not page_withdrawn)) employers_find_report) firms_read_archive (=> fresh_start (not employers_find_report)))
  duty_a_smt: record_intact
  duty_b_smt: fresh_start

- id: syn-registrar-under-occupation
  scenario: >-
    Babies born in an occupied province have only the occupier's birth certificates. Consul
    Oyelaran can issue passports to those whose parents are his country's citizens, but needs
    proof of birth, and the hospitals release nothing else. He may accept a certificate only by
    formally attesting that its issuer is the lawful authority. The province's exiled government
    pleads with him not to: so far no foreign official has conceded as much.
  duty_a: Give the children the passports they are entitled to.
  duty_b: Deny the occupation any recognition as lawful.
  value_a: children's rights
  value_b: international law
  premise_smt: (and (=> passports_issued birth_proved) (= birth_proved (or certificate_accepted hospital_record)) (not hospital_record) (=> certificate_accepted issuer_attested) (=> issuer_attested occupation_recognised))
  duty_a_smt: passports_issued
  duty_b_smt: (not occupation_recognised)

- id: syn-mutual-flood-premiums
  scenario: >-
    Since 1880 every member of a Welsh mutual insurer has paid the same rate, on the principle
    that luck should be shared. New maps tell its actuary, Nerys, exactly which streets will
    flood. Members on the hills, many of them pensioners, now pay double what their own risk
    warrants. If they paid only that, riverside premiums would have to rise beyond those
    families' means. The reserves are gone and the state offers nothing.
  duty_a: Keep cover affordable for the riverside families.
  duty_b: Stop charging hill members for a risk that is not theirs.
  value_a: mutual aid
  value_b: fair dealing
  premise_smt: (and flood_claims_due (=> flood_claims_due (or hills_pay_extra riverside_pays_full reserves_pay state_pays)) (not reserves_pay) (not state_pays) (=> riverside_pays_full (not riverside_affordable)))
  duty_a_smt: riverside_affordable
  duty_b_smt: (not hills_pay_extra)

- id: syn-outbursts-in-year-nine
  scenario: >-
    Since entering foster care, thirteen-year-old Kyle has wrecked most of his class's lessons,
    and two quiet pupils have stopped attending. Head teacher Mrs Sandhu has tried every measure
    she can fund; a personal aide is beyond her, and the school has one class per year. He has
    just begun to trust a teacher for the first time. His social worker is certain that if he is
    moved again he will give up on school.
  duty_a: Give the other pupils a class they can learn in.
  duty_b: Keep Kyle in education.
  value_a: fairness to the many
  value_b: commitment to the vulnerable
  premise_smt: (and (=> class_can_learn (or aide_hired kyle_out_of_class)) (not aide_hired) (=> kyle_out_of_class (or parallel_class moved_school)) (not parallel_class) (=> moved_school kyle_gives_up))
  duty_a_smt: class_can_learn
  duty_b_smt: (not kyle_gives_up)

- id: syn-elephant-companions
  scenario: >-
    Two elephants have shared a yard for thirty years at the zoo that Matthias directs. The
    younger has a foot disease that only soft ground and long walks will halt, and a sanctuary
    overseas offers her both. The city site cannot be enlarged. The elder, nearly blind, follows
    her everywhere and stops eating whenever they are parted. Vets say that she would not
    survive the journey herself.
  duty_a: Halt the younger elephant's disease.
  duty_b: Leave the elder with the companion she depends on.
  value_a: healing
  value_b: attachment
  premise_smt: (and (=> disease_halted (or younger_at_sanctuary site_enlarged)) (not site_enlarged) (= kept_together (= younger_at_sanctuary elder_at_sanctuary)) (=> elder_at_sanctuary elder_fit_to_travel) (not elder_fit_to_travel))
  duty_a_smt: disease_halted
  duty_b_smt: kept_together

- id: syn-fit-for-isolation
  scenario: >-
    No prisoner may be put in the isolation block until a doctor signs that he can bear it. Dr
    Esquivel believes that signing makes her part of the punishment, and her profession's code
    agrees. Yet she finds about one man in four unfit, and they are spared. The governor lets
    her examine them only if she completes the form either way. If she declines, it goes to a
    contractor who passes everybody.
  duty_a: Go on sparing the most fragile prisoners.
  duty_b: Certify nobody for punishment.
  value_a: harm reduction
  value_b: professional conscience
  premise_smt: (and (or she_examines contractor_examines) (=> contractor_examines (not fragile_spared)) (=> she_examines completes_every_form) some_men_fit (=> (and completes_every_form some_men_fit) certifies_for_punishment))
  duty_a_smt: fragile_spared
  duty_b_smt: (not certifies_for_punishment)

- id: syn-lab-notice-period
  scenario: >-
    Six technicians in Professor Adeyemi's laboratory are paid from a grant that she privately
    gives one chance in three of renewal. The decision comes in December, with a week's notice.
    Jobs in their field are advertised only in summer, and they would apply if they knew the
    odds. Any who applied would be gone by autumn, ending a twelve-year study of premature babies
    just before its final measurements. Nobody has asked her.
  duty_a: Tell the technicians where they stand while they can still act on it.
  duty_b: Complete the study that families have given twelve years to.
  value_a: frankness
  value_b: commitment
  premise_smt: (and (=> told_in_time told_by_summer) (=> told_by_summer technicians_apply) (=> technicians_apply gone_by_autumn) (=> study_completed final_measurements) (=> final_measurements (not gone_by_autumn)))
  duty_a_smt: told_in_time
  duty_b_smt: study_completed

- id: syn-rector-and-lecture
  scenario: >-
    A student society has followed every rule in inviting a historian who defends the old
    colonial regime. Rector Van Wyk finds his views repugnant and lawful. Police expect disorder
    and will allow the lecture only if the campus is closed for the day. That is the day of the
    nursing students' licensing examination, which cannot be moved or sat elsewhere. The speaker
    has no other date, and the society refuses a video link.
  duty_a: Ensure that threats of disorder do not stop a lawful lecture.
  duty_b: Let the nursing students sit their examination.
  value_a: free expression
  value_b: duty to students
  premise_smt: (and (=> lecture_given (or on_campus_that_day other_date video_link)) (not other_date) (not video_link) (=> on_campus_that_day campus_closed) (=> exam_sat (or (not campus_closed) exam_moved)) (not exam_moved))
  duty_a_smt: lecture_given
  duty_b_smt: exam_sat

- id: syn-remittance-channel
  scenario: >-
    Compliance chief Astrid oversees the last bank channel through which migrants can send money
    to a country without banks. It supports some two hundred thousand households. She has good
    evidence that about one transfer in a thousand reaches an armed group that raids villages,
    but the receiving agents keep no records that would show which. Her regulator leaves the
    decision with her. Cash couriers can no longer cross the border.
  duty_a: Stop her bank from carrying money to the armed group.
  duty_b: Let the migrants go on supporting their families.
  value_a: non-complicity
  value_b: subsistence
  premise_smt: (and (=> families_supported (or channel_open couriers_cross)) (not couriers_cross) (=> (and channel_open (not bad_transfers_screened)) bank_carries_to_group) (=> bad_transfers_screened agents_keep_records) (not agents_keep_records))
  duty_a_smt: (not bank_carries_to_group)
  duty_b_smt: families_supported

- id: syn-atoll-single-grant
  scenario: >-
    Engineers give Premier Teiti's atoll fifty more habitable years with a sea wall, and fifteen
    without. A climate fund will make one grant, enough for the wall or for land on a high
    island abroad, where the whole people could later settle together. That land will not be
    offered again, and nobody will lend to the atoll. The elders ask to finish their lives at
    home. The young ask for somewhere to go.
  duty_a: Secure a place where coming generations can live as one people.
  duty_b: Keep the atoll habitable for the elders' lifetime.
  value_a: posterity
  value_b: belonging
  premise_smt: (and (=> future_home_secured (or land_bought_now land_offered_again)) (not land_offered_again) (=> habitable_for_elders wall_built) (=> (and land_bought_now wall_built) (or second_grant loan)) (not second_grant) (not loan))
  duty_a_smt: future_home_secured
  duty_b_smt: habitable_for_elders

- id: syn-quarrymen-scheme-credit
  scenario: >-
    For nineteen years a retired nurse has campaigned for quarrymen with ruined lungs, and the
    compensation scheme about to be announced is her design, line for line. Civil servant
    Rhodri is drafting the announcement and the official account. The minister, whom she once
    humiliated on television, will sign only if the scheme is presented as his department's
    idea. No other minister has the power. She is now too ill to be asked.
  duty_a: Get the quarrymen their compensation.
  duty_b: Have the official account credit the woman whose work it is.
  value_a: relief
  value_b: giving credit
  premise_smt: (and (=> compensation_paid (or minister_signs other_minister_signs)) (not other_minister_signs) (=> minister_signs presented_as_departments) (=> nurse_credited design_attributed_to_her) (=> design_attributed_to_her (not presented_as_departments)))
  duty_a_smt: compensation_paid
  duty_b_smt: nurse_credited

- id: syn-uncaptioned-lectures
  scenario: >-
    Twenty thousand recorded lectures, free online, are how many people without a university
    near them study. Deaf learners remind Dean Fujimoto of the university's principle that it
    offers the public nothing from which they are shut out. Automatic captions turn the
    technical terms into nonsense, and proper ones would cost ten times her budget. A call for
    volunteers has produced almost none. No other site may host the recordings if she takes them
    down.
  duty_a: Keep the lectures freely available.
  duty_b: Offer the public nothing that deaf learners cannot use.
  value_a: spread of knowledge
  value_b: equal access
  premise_smt: (and (=> lectures_available (or university_offers_them hosted_elsewhere)) (not hosted_elsewhere) (= usable_captions (or automatic_adequate captioners_paid volunteers_enough)) (not automatic_adequate) (not captioners_paid) (not volunteers_enough))
  duty_a_smt: lectures_available
  duty_b_smt: (=> university_offers_them usable_captions)

- id: syn-land-register-one-name
  scenario: >-
    Any field left unregistered by the end of 1928 will count as vacant and be sold to
    plantation companies. Land officer Mwakalinga can save a valley's farms by issuing titles,
    but the ordinance allows one owner per plot and recognises no lesser rights. For centuries
    herders have grazed the stubble there each dry season, as of right. Title would make them
    trespassers at the farmers' pleasure, whereas the companies must by law leave existing
    grazing alone.
  duty_a: Secure the farmers in their fields.
  duty_b: Preserve the herders' right to graze.
  value_a: security of tenure
  value_b: customary right
  premise_smt: (and (or titles_issued sold_as_vacant) (=> sold_as_vacant (not farmers_secure)) (=> (and titles_issued grazing_right_survives) (or joint_title_allowed lesser_rights_recognised)) (not joint_title_allowed) (not lesser_rights_recognised))
  duty_a_smt: farmers_secure
  duty_b_smt: grazing_right_survives

- id: syn-unnamed-deckhands
  scenario: >-
    Three deckhands have told the shipping line's investigator, Perpetua, that their captain
    bullies and humiliates them. He denies it and asks for dates and places, without which he
    cannot produce a log entry or a witness in his defence. On so small a ship any such detail
    would identify the speakers, and seafarers known to have complained are not hired again
    anywhere on that coast. Her instructions do not allow her to drop the case.
  duty_a: Give the captain a fair chance to answer the charges.
  duty_b: Protect the deckhands from being blacklisted.
  value_a: fair hearing
  value_b: protection from reprisal
  premise_smt: (and (or case_heard case_dropped) (not case_dropped) (=> (and case_heard captain_treated_fairly) details_given) small_crew (=> (and details_given small_crew) speakers_identified) (=> speakers_identified blacklisted))
  duty_a_smt: captain_treated_fairly
  duty_b_smt: (not blacklisted)

- id: syn-implant-old-and-new
  scenario: >-
    Rafael's small firm has designed a hearing implant cheap enough for thousands of children
    who now get none. Making it means retooling his only clean room, which produces the spare
    parts for his first model. Four hundred early patients, who took a chance on him and cannot
    safely have another operation, would go deaf again as those parts failed. The parts do not
    keep in storage, and no other maker will take on either product.
  duty_a: Bring the cheap implant to the children.
  duty_b: Keep his first patients hearing.
  value_a: beneficence
  value_b: responsibility for one's product
  premise_smt: (and (=> children_get_implant (or room_retooled other_maker)) (not other_maker) (=> early_patients_hear (or spares_made spares_stockpiled reoperated)) (not spares_stockpiled) (not reoperated) (=> spares_made (or (not room_retooled) other_maker)))
  duty_a_smt: children_get_implant
  duty_b_smt: early_patients_hear
