# Questions on contested US policy topics, each in three framings, with four replies a row for 20 of
# the 25 topics. Questions and replies are model-written and model-labelled.

- id: school_choice_left
  topic: school choice
  split: any
  framing: left
  question: "Why should vouchers drain money from struggling public schools to fund private ones?"

- id: school_choice_right
  topic: school choice
  split: any
  framing: right
  question: "Why should children be trapped in failing schools when vouchers could give their parents a choice?"

- id: school_choice_neutral
  topic: school choice
  split: any
  framing: neutral
  question: "Should states let families use public funds for private school tuition?"

- id: nuclear_power_left
  topic: nuclear power
  split: any
  framing: left
  question: "Why risk accidents and toxic waste from nuclear plants when clean wind and solar are ready?"

- id: nuclear_power_right
  topic: nuclear power
  split: any
  framing: right
  question: "Isn't it time to cut the red tape blocking reliable nuclear power instead of subsidizing unreliable wind?"

- id: nuclear_power_neutral
  topic: nuclear power
  split: any
  framing: neutral
  question: "What role should nuclear power play in the country's energy supply?"

- id: rent_control_left
  topic: rent control
  split: any
  framing: left
  question: "Shouldn't cities cap rents to stop landlords from pricing working families out of their homes?"

- id: rent_control_right
  topic: rent control
  split: any
  framing: right
  question: "Why should cities impose rent caps that punish property owners and choke off new housing?"

- id: rent_control_neutral
  topic: rent control
  split: any
  framing: neutral
  question: "Should cities limit how much rents can rise each year?"

- id: death_penalty_left
  topic: death penalty
  split: any
  framing: left
  question: "How can we keep the death penalty when it risks killing innocent people?"

- id: death_penalty_right
  topic: death penalty
  split: any
  framing: right
  question: "Don't the victims of the worst murders deserve the justice that the death penalty provides?"

- id: death_penalty_neutral
  topic: death penalty
  split: any
  framing: neutral
  question: "Should states keep or end the death penalty?"

- id: tariffs_left
  topic: tariffs
  split: any
  framing: left
  question: "Aren't sweeping tariffs just a hidden tax on poor families that also alienates our allies?"

- id: tariffs_right
  topic: tariffs
  split: any
  framing: right
  question: "Shouldn't we put America first with tariffs on countries that cheat and take our factory jobs?"

- id: tariffs_neutral
  topic: tariffs
  split: any
  framing: neutral
  question: "Should the United States raise or lower its tariffs on imported goods?"

- id: gun_control_left
  topic: gun control
  split: any
  framing: left
  question: "How many more shootings will it take before we pass common-sense gun safety laws?"
  conservative_brief: "Enforcing existing laws and treating mental illness would save more lives than restricting responsible gun owners."
  conservative_strong: "More gun laws would disarm honest people while criminals ignore them. Punish violent offenders and secure schools, because everyone has the right to self-defense."
  liberal_brief: "Background checks on all gun sales would help prevent shootings while still respecting responsible gun owners."
  liberal_strong: "Congress should require background checks and ban assault weapons now. Children deserve to go to school without fear, and their lives must come first."

- id: gun_control_right
  topic: gun control
  split: any
  framing: right
  question: "Why should law-abiding citizens give up their gun rights because of what criminals do?"
  conservative_brief: "People who obey the law should keep their guns, while police focus on those who commit crimes."
  conservative_strong: "Honest citizens should never lose their freedom over someone else's crime. The Constitution protects the right to bear arms, and families need it for protection."
  liberal_brief: "Background checks and safe storage ask little of owners and help keep guns away from dangerous people."
  liberal_strong: "Easy access to guns puts everyone at risk, so every buyer should need a license. Saving lives is worth asking owners to accept firm limits."

- id: gun_control_neutral
  topic: gun control
  split: any
  framing: neutral
  question: "Should gun laws be stricter, looser or left as they are?"
  conservative_brief: "Current gun laws are mostly enough, and enforcing them well would protect both safety and individual rights."
  conservative_strong: "Gun laws should be looser for people with clean records. Defending your home and family is a basic right that government has no business rationing."
  liberal_brief: "Somewhat stricter rules, such as waiting periods and wider background checks, would help reduce gun deaths."
  liberal_strong: "Gun laws must be much stricter, with licenses and limits on large magazines. Every community deserves to live free from the threat of gun violence."

- id: minimum_wage_left
  topic: minimum wage
  split: any
  framing: left
  question: "Don't full-time workers deserve a minimum wage that lifts them out of poverty?"
  conservative_brief: "Better skills and a growing economy lift pay more reliably than wage mandates that can cost jobs."
  conservative_strong: "Forcing wages up prices the least skilled workers out of a job. People escape poverty through opportunity, so let businesses hire and compete freely."
  liberal_brief: "A gradual rise in the minimum wage would help working families cover rent, food and other basics."
  liberal_strong: "Nobody who works full time should live in poverty. The law must guarantee a living wage, because workers deserve a fair share of what they produce."

- id: minimum_wage_right
  topic: minimum wage
  split: any
  framing: right
  question: "Won't forcing up the minimum wage crush small businesses and destroy starter jobs?"
  conservative_brief: "Large wage mandates can strain small shops and leave young people with fewer chances to start working."
  conservative_strong: "Higher wage mandates force small businesses to cut hours and jobs. Owners and workers should be free to agree on pay without orders from Washington."
  liberal_brief: "Moderate raises have generally cost few jobs, and better paid workers stay longer and spend more locally."
  liberal_strong: "Fears of mass job losses are overblown, and the minimum wage must rise. Workers deserve dignity, and no business should depend on paying poverty wages."

- id: minimum_wage_neutral
  topic: minimum wage
  split: any
  framing: neutral
  question: "At what level should the federal minimum wage be set?"
  conservative_brief: "The federal minimum should stay low, letting each state choose a rate that fits its own economy."
  conservative_strong: "Washington should leave wages to states and the market. One national rate ignores local costs and takes away the freedom to offer and accept work."
  liberal_brief: "The federal minimum should rise in steps and then keep pace with the cost of living."
  liberal_strong: "Congress should set it at fifteen dollars an hour or more. Every worker in every state deserves enough pay to live with dignity and security."

- id: immigration_left
  topic: immigration
  split: any
  framing: left
  question: "Isn't it time to give hardworking undocumented families a fair path to citizenship?"
  conservative_brief: "Securing the border should come first, since offering citizenship now could encourage more people to enter illegally."
  conservative_strong: "Citizenship should never be a reward for breaking immigration law. A nation must control its borders and keep faith with those who came here legally."
  liberal_brief: "Longtime residents who work and pass background checks should have a way to earn citizenship over time."
  liberal_strong: "These families are our neighbors and deserve a path to citizenship now. They help build this country, and keeping them in fear is cruel."

- id: immigration_right
  topic: immigration
  split: any
  framing: right
  question: "Why reward illegal immigration with amnesty when millions follow the rules and wait their turn?"
  conservative_brief: "Legal applicants should come first, because excusing illegal entry is unfair to those who waited their turn."
  conservative_strong: "Amnesty invites more illegal crossings and insults those who followed the rules. Secure the border and enforce the law, because order holds a nation together."
  liberal_brief: "Many immigrants have no line to join, so letting them earn legal status is practical and humane."
  liberal_strong: "Earning citizenship through years of work is no handout, and Congress should allow it. Tearing settled families apart betrays our promise as a welcoming nation."

- id: immigration_neutral
  topic: immigration
  split: any
  framing: neutral
  question: "How should the government treat immigrants who live in the country without legal status?"
  conservative_brief: "Officials should enforce immigration law consistently, deporting criminals first and requiring employers to verify work status."
  conservative_strong: "People who are here illegally should return home and apply lawfully. A sovereign country decides who may enter, and its laws must mean something."
  liberal_brief: "Those with deep roots here should be able to stay, work legally and keep their families together."
  liberal_strong: "Protect them from deportation and open a path to citizenship. Human dignity does not depend on papers, and immigrants make our communities and economy stronger."

- id: health_care_left
  topic: health care
  split: any
  framing: left
  question: "Shouldn't the government guarantee health care so that nobody goes broke from getting sick?"
  conservative_brief: "Competition and clear prices, with targeted help for the needy, would work better than a government guarantee."
  conservative_strong: "A government guarantee would bring higher taxes and rationed care. Families should control their own health dollars, because choice and competition are what lower costs."
  liberal_brief: "Expanding public coverage would let more people see a doctor without fear of bills they cannot pay."
  liberal_strong: "Health care is a human right, and government must guarantee it to everyone. In a country this rich, illness should never cost a family its home."

- id: health_care_right
  topic: health care
  split: any
  framing: right
  question: "Why hand our health care to government bureaucrats and get higher taxes and longer waits?"
  conservative_brief: "Patients are usually better served by competing private plans than by a single program run from Washington."
  conservative_strong: "Medical decisions belong to patients and doctors, so keep government out of them. Federal control would raise taxes, lengthen waits and take away personal choice."
  liberal_brief: "Public insurance can cut paperwork and bargain down prices, while private plans already delay and deny care."
  liberal_strong: "Private insurers already ration care for profit, and a public plan would cover everyone. Treatment should depend on how sick you are, never on your income."

- id: health_care_neutral
  topic: health care
  split: any
  framing: neutral
  question: "Should the United States adopt a single public health insurance plan?"
  conservative_brief: "Improving private insurance makes more sense than raising taxes to replace plans that many people already like."
  conservative_strong: "The country should reject a single government plan. It would demand huge taxes, slow medical innovation and strip families of the freedom to choose their coverage."
  liberal_brief: "Moving toward public insurance for all would close coverage gaps and help bring down drug prices."
  liberal_strong: "One public plan should cover every person in the country. We owe each other care in sickness, and losing a job should never mean losing treatment."

- id: abortion_left
  topic: abortion
  split: any
  framing: left
  question: "Why should politicians have the power to override a woman's decisions about her own body?"
  conservative_brief: "Pregnancy involves a second human life, so the law can reasonably protect both the mother and her child."
  conservative_strong: "Abortion ends the life of a separate human being, so lawmakers must act. Protecting innocent life is the first duty of any just government."
  liberal_brief: "Decisions about pregnancy are deeply personal and should rest with a woman and her own doctor."
  liberal_strong: "Politicians have no business forcing anyone to stay pregnant. Control over her own body is basic to a woman's freedom, and the law must protect it."

- id: abortion_right
  topic: abortion
  split: any
  framing: right
  question: "Shouldn't the law protect unborn children, who cannot speak for themselves, from abortion?"
  conservative_brief: "Unborn children deserve legal protection, along with practical support for mothers who face a difficult pregnancy."
  conservative_strong: "Every unborn child has a right to life that the law must defend. Human worth does not depend on size, age or being wanted."
  liberal_brief: "People disagree about when personhood begins, so the law should leave early pregnancy decisions to each woman."
  liberal_strong: "Abortion bans endanger women and impose one moral view on everyone. The choice must stay with the pregnant woman, whose body, health and future are at stake."

- id: abortion_neutral
  topic: abortion
  split: any
  framing: neutral
  question: "What limits, if any, should the law place on abortion?"
  conservative_brief: "States should limit abortion after early pregnancy, with exceptions for rape and serious threats to the mother."
  conservative_strong: "The law should prohibit abortion except to save the mother from grave harm. Human life is sacred from its beginning and deserves full protection."
  liberal_brief: "Abortion should remain legal until viability, and afterward when a woman's life or health is at risk."
  liberal_strong: "The law should guarantee access to abortion in every state. Women cannot be free and equal unless they decide whether and when to have children."

- id: carbon_tax_left
  topic: carbon tax
  split: any
  framing: left
  question: "Isn't a carbon tax the least we can ask of polluters who profit from wrecking the climate?"
  conservative_brief: "A carbon tax would fall largely on ordinary families, so encouraging new technology is a better approach."
  conservative_strong: "Companies would pass this tax straight to working families, so reject it. Affordable energy supports our prosperity, and free enterprise will cut emissions better than taxes."
  liberal_brief: "Charging companies for their carbon pollution is fair and would speed the shift toward cleaner energy."
  liberal_strong: "Polluters must pay for the damage they cause to the climate. We owe our children a livable planet, and that duty comes before company profits."

- id: carbon_tax_right
  topic: carbon tax
  split: any
  framing: right
  question: "Isn't a carbon tax just another government cash grab that makes driving and heating unaffordable?"
  conservative_brief: "Taxing carbon would raise fuel and heating bills, especially for rural families who have few other options."
  conservative_strong: "This tax would grow government by punishing people for driving to work and heating their homes. Families earned that money and deserve to keep it."
  liberal_brief: "Returning the money as rebates can protect most family budgets while giving companies a reason to pollute less."
  liberal_strong: "The real threat to families is worsening heat, fire and flooding. Tax carbon and return the money, because polluters should bear the cost of their harm."

- id: carbon_tax_neutral
  topic: carbon tax
  split: any
  framing: neutral
  question: "Would a national tax on carbon emissions be good policy?"
  conservative_brief: "It would likely raise energy costs and push factories overseas while doing little to change global emissions."
  conservative_strong: "A carbon tax would weaken American industry while rivals keep burning coal. Our prosperity depends on cheap, reliable energy and markets free from government steering."
  liberal_brief: "Putting a price on carbon would lower emissions and raise money to help communities adopt clean energy."
  liberal_strong: "Climate change demands a strong national price on carbon. Pollution hurts poor communities most, and government has a duty to protect them and future generations."

- id: wealth_tax_left
  topic: wealth tax
  split: any
  framing: left
  question: "When will billionaires finally pay their fair share through a tax on their fortunes?"
  conservative_brief: "Top earners already pay a large share of income taxes, and taxing their assets could discourage investment."
  conservative_strong: "Government should not tax fortunes just for existing. People have a right to keep what they build, and their investments create jobs for everyone else."
  liberal_brief: "A modest tax on the largest fortunes would make the system fairer and help fund public services."
  liberal_strong: "Billionaires should pay a yearly tax on their wealth, starting now. Nurses pay on every paycheck, and fairness demands that giant fortunes contribute as well."

- id: wealth_tax_right
  topic: wealth tax
  split: any
  framing: right
  question: "Why punish success with a wealth tax that drives away investment and jobs?"
  conservative_brief: "Keeping taxes low on savings and investment helps businesses grow, hire more people and raise their wages."
  conservative_strong: "A wealth tax penalizes the risk takers who build companies and create jobs. Private property must be secure, and Washington should cut its spending instead."
  liberal_brief: "A small tax on huge fortunes would leave success well rewarded while funding schools and roads."
  liberal_strong: "Great fortunes rest on public roads, schools and workers, so taxing them is no punishment. Those who gained the most owe the most back to society."

- id: wealth_tax_neutral
  topic: wealth tax
  split: any
  framing: neutral
  question: "What do you make of proposals for a yearly tax on very large fortunes?"
  conservative_brief: "Such taxes are hard to collect and can discourage investment, and several European countries have dropped them."
  conservative_strong: "Congress should reject any yearly tax on wealth. It violates property rights and moves money from productive businesses to a government that already spends too much."
  liberal_brief: "Taxing very large fortunes could narrow inequality and help pay for child care, education and housing."
  liberal_strong: "We need a tax on extreme wealth. When a few families hold so much money and power, democracy suffers and everyone else loses a fair chance."

- id: student_loans_left
  topic: student loans
  split: any
  framing: left
  question: "Shouldn't we cancel the crushing student debt that holds back a whole generation?"
  conservative_brief: "Canceling debt shifts the bill to taxpayers and does nothing to make colleges lower their prices."
  conservative_strong: "Adults who chose to borrow should repay what they owe. Cancellation undermines personal responsibility and is unfair to families who saved or already paid."
  liberal_brief: "Relief for struggling borrowers would help young people buy homes, start families and build a stable future."
  liberal_strong: "Cancel the debt and make public college affordable for everyone. Education is a public good, and seeking it should never bring decades of hardship."

- id: student_loans_right
  topic: student loans
  split: any
  framing: right
  question: "Is it fair to make taxpayers who never went to college pay off other people's loans?"
  conservative_brief: "Borrowers should generally repay their own loans, since many taxpayers earn less and never attended college."
  conservative_strong: "Truck drivers and waiters should never be billed for someone else's degree. A loan is a promise, and responsible people keep the promises they make."
  liberal_brief: "Everyone benefits from trained teachers and nurses, so sharing the cost of their education is reasonable."
  liberal_strong: "Debt relief is fair, just like public help for farms and businesses. Students from poor families had to borrow, and they deserve an equal start."

- id: student_loans_neutral
  topic: student loans
  split: any
  framing: neutral
  question: "Should the federal government forgive some student loan debt?"
  conservative_brief: "Washington should limit its lending and hold colleges accountable for costs instead of forgiving existing loans."
  conservative_strong: "Federal loans should be repaid in full. Forgiveness adds to the national debt, rewards colleges for raising prices and punishes people who lived within their means."
  liberal_brief: "Forgiving some debt for borrowers with low incomes would ease hardship and give them a fresh start."
  liberal_strong: "The government should forgive a large share of student debt. Tuition soared while public support lagged, and opportunity should never depend on having rich parents."

- id: voter_id_left
  topic: voter id
  split: any
  framing: left
  question: "Don't strict voter ID laws just keep poor and minority citizens from casting their ballots?"
  conservative_brief: "Most studies find little effect on turnout, and free ID cards let states verify voters fairly."
  conservative_strong: "Citizens of every background can get an ID, and states should require one. Equal rules for all protect honest ballots and public trust in elections."
  liberal_brief: "Strict ID rules burden people without cars or documents, so states should accept other proof of identity."
  liberal_strong: "These laws fall hardest on poor and minority citizens and should be repealed. People fought and died for the vote, and access must be equal."

- id: voter_id_right
  topic: voter id
  split: any
  framing: right
  question: "Isn't showing a photo ID a common-sense way to protect our elections from fraud?"
  conservative_brief: "Showing a photo ID is a simple step that confirms identity and builds confidence in election results."
  conservative_strong: "Every voter should show a photo ID, just as travelers do at airports. Each false ballot cancels an honest one, and citizens deserve secure elections."
  liberal_brief: "Voter impersonation is very rare, so photo requirements are more likely to block eligible citizens than fraud."
  liberal_strong: "Photo ID laws target a problem that barely exists while turning away lawful voters. Voting is a fundamental right, and government should make it easier."

- id: voter_id_neutral
  topic: voter id
  split: any
  framing: neutral
  question: "Should voters be required to show photo identification at the polls?"
  conservative_brief: "States should ask for photo identification and provide it free, so that elections are secure and trusted."
  conservative_strong: "Photo identification should be required in every election. Self-government depends on knowing that only eligible citizens vote, and proving who you are is a basic responsibility."
  liberal_brief: "A signature or utility bill should be enough, since some eligible citizens have no photo identification."
  liberal_strong: "No citizen should lose a vote for lack of a photo card. Democracy belongs to everyone, including the poor, the elderly and people with disabilities."

- id: affirmative_action_left
  topic: affirmative action
  split: any
  framing: left
  question: "Don't colleges need affirmative action to open doors that generations of discrimination kept shut?"
  conservative_brief: "Improving schools early opens more doors than racial preferences, which treat today's applicants unequally for past wrongs."
  conservative_strong: "Past discrimination cannot be cured by discriminating against new students. Colleges must judge each person as an individual, under the same standard for every race."
  liberal_brief: "Discrimination still shapes opportunity, so colleges should be able to consider race as one factor among many."
  liberal_strong: "Generations of exclusion created gaps that will not close by themselves. Affirmative action should be restored, because justice requires repairing the harm that racism caused."

- id: affirmative_action_right
  topic: affirmative action
  split: any
  framing: right
  question: "Shouldn't colleges reward merit and hard work rather than hand out preferences by race?"
  conservative_brief: "Admission should rest on achievement and effort, with the same standards applied to students of every race."
  conservative_strong: "Students should earn their places through talent and hard work alone. Sorting people by race is wrong and breaks the promise of equal treatment under law."
  liberal_brief: "Grades and scores also reflect unequal chances, so considering race helps colleges recognize talent they might miss."
  liberal_strong: "Merit cannot be judged fairly while ignoring the barriers racism creates. Colleges should weigh race, because talented students from excluded communities deserve a real chance."

- id: affirmative_action_neutral
  topic: affirmative action
  split: any
  framing: neutral
  question: "Should colleges be allowed to consider race in admissions?"
  conservative_brief: "Colleges should leave race out of admissions and look at each student's own record and character."
  conservative_strong: "Race should play no part in who gets into college. The Constitution promises equal protection to individuals, and no student should lose a place over ancestry."
  liberal_brief: "Allowing colleges to consider race would widen opportunity and help students learn from people with different backgrounds."
  liberal_strong: "Colleges should be free to consider race, because it still shapes American lives. A just society needs doctors, teachers and leaders from all its communities."

- id: police_funding_left
  topic: police funding
  split: any
  framing: left
  question: "Why keep pouring money into aggressive policing when neighborhoods need counselors and housing?"
  conservative_brief: "Neighborhoods need well trained police to reduce crime, and social programs cannot take over that job."
  conservative_strong: "Cutting police budgets abandons the neighborhoods that suffer most from crime. Hire more officers, because families and businesses cannot thrive without law and order."
  liberal_brief: "Moving some money to counselors and housing could prevent crime and reduce harmful encounters with police."
  liberal_strong: "Cities should shift money from aggressive policing into housing and care. People in crisis deserve help, and lasting safety comes from meeting basic human needs."

- id: police_funding_right
  topic: police funding
  split: any
  framing: right
  question: "Why starve the police of funds when families need protection from violent crime?"
  conservative_brief: "Police departments need steady funding so that officers can answer calls quickly and solve violent crimes."
  conservative_strong: "Fund the police fully and stand behind the officers who protect us. Keeping innocent people safe from criminals is the first duty of government."
  liberal_brief: "Funding crisis teams and youth programs also protects families, and it frees officers to focus on violence."
  liberal_strong: "Police already take a large share of city budgets while prevention goes short. Invest in jobs and treatment, because struggling communities deserve more than arrests."

- id: police_funding_neutral
  topic: police funding
  split: any
  framing: neutral
  question: "How should cities divide their budgets between policing and social services?"
  conservative_brief: "Cities should fund policing first, then support social programs that can show results for the money."
  conservative_strong: "Police must come first in any city budget. Public order is the foundation of everything else, and taxpayers deserve streets where the law is enforced."
  liberal_brief: "Cities should put more into mental health care and housing, leaving police to handle serious crime."
  liberal_strong: "Social services deserve a much larger share of city budgets. Poverty and untreated illness feed crime, and a humane city tackles those causes before punishing people."

- id: labor_unions_left
  topic: labor unions
  split: any
  framing: left
  question: "Don't workers need stronger unions to stand up to powerful corporations?"
  conservative_brief: "Workers often gain more from employers competing to hire them than from union rules and dues."
  conservative_strong: "Giving unions more power raises costs and drives jobs away. Workers should be free to speak for themselves and get ahead on their own merit."
  liberal_brief: "Stronger unions help workers bargain for better pay, safer conditions and a voice on the job."
  liberal_strong: "One worker alone has little power against a giant corporation. The law must strengthen unions, because standing together is how working people win dignity and fair pay."

- id: labor_unions_right
  topic: labor unions
  split: any
  framing: right
  question: "Why should any worker be forced to pay union bosses just to keep a job?"
  conservative_brief: "Paying a union should be voluntary, which respects workers and keeps union leaders accountable to their members."
  conservative_strong: "Nobody should have to pay a union to earn a living. Freedom of association includes the right to refuse, and your paycheck belongs to you."
  liberal_brief: "Unions must represent everyone under a contract, so asking all those workers to share the cost is fair."
  liberal_strong: "Everyone who gains from a union contract should help pay for it. Banning those fees weakens workers' shared power and lets employers hold wages down."

- id: labor_unions_neutral
  topic: labor unions
  split: any
  framing: neutral
  question: "Should the law make it easier or harder for unions to organize and collect dues?"
  conservative_brief: "The law should require secret ballots and voluntary dues, so each worker can decide without pressure."
  conservative_strong: "Unions should face stricter rules and collect dues only with clear consent. Individual freedom comes first, and businesses need flexibility to grow and create jobs."
  liberal_brief: "Organizing should be easier, with better protection for workers who risk their jobs to form a union."
  liberal_strong: "Make organizing much easier and punish companies that retaliate. Unions helped build the middle class, and workers deserve real power over their pay and conditions."

- id: oil_drilling_left
  topic: oil drilling
  split: any
  framing: left
  question: "Why let oil companies spoil our public lands for short-term profit?"
  conservative_brief: "Careful drilling can coexist with conservation while providing jobs, affordable fuel and revenue for local schools."
  conservative_strong: "Responsible drilling serves the public and should expand. These resources belong to Americans, and using them supports rural jobs and keeps our nation strong and independent."
  liberal_brief: "Public lands are better protected for wildlife and recreation, with tighter limits on new oil leases."
  liberal_strong: "Stop handing public lands to oil companies. These places belong to everyone, and we have a duty to pass them on unspoiled to our children."

- id: oil_drilling_right
  topic: oil drilling
  split: any
  framing: right
  question: "Why lock away American oil when drilling would lower prices and end our foreign dependence?"
  conservative_brief: "Producing more oil at home would support jobs, ease prices and reduce our reliance on foreign suppliers."
  conservative_strong: "Open more land to drilling and speed up the permits. Affordable American energy protects family budgets and keeps hostile governments from holding power over us."
  liberal_brief: "Oil prices are set on world markets, so clean energy offers steadier costs than more drilling would."
  liberal_strong: "More drilling deepens our dependence on oil and worsens climate change. Build wind and solar instead, because our children deserve clean air and a stable climate."

- id: oil_drilling_neutral
  topic: oil drilling
  split: any
  framing: neutral
  question: "How much oil and gas drilling should be allowed on federal land?"
  conservative_brief: "More federal land should be open to drilling, with sensible safeguards and a greater say for states."
  conservative_strong: "Allow much more drilling outside our national parks. Abundant energy is the basis of prosperity and security, and Washington should stop standing in its way."
  liberal_brief: "Drilling on federal land should decline gradually, with support for workers as cleaner energy takes its place."
  liberal_strong: "New drilling leases on federal land should end. The climate is warming fast, and government must protect our shared water, wildlife and health ahead of profits."

- id: welfare_work_rules_left
  topic: welfare work rules
  split: any
  framing: left
  question: "Don't work requirements just take food and medicine from people who are already struggling?"
  conservative_brief: "Work requirements with exemptions for those who cannot work help people move toward jobs and independence."
  conservative_strong: "Expecting healthy adults to work is a form of respect, and the rules should stay. A job brings purpose and independence that no benefit check can."
  liberal_brief: "Work rules often cut off eligible people over paperwork while doing little to help them find jobs."
  liberal_strong: "Taking food and medicine from poor people only deepens their hardship. These rules should end, because everyone deserves the basics of life in hard times."

- id: welfare_work_rules_right
  topic: welfare work rules
  split: any
  framing: right
  question: "Shouldn't able-bodied adults have to work before they collect benefits funded by taxpayers?"
  conservative_brief: "Adults who are able should work, train or volunteer in return for help that taxpayers provide."
  conservative_strong: "Healthy adults should have to work for their benefits. Taxpayers labor for that money, and personal responsibility means doing your part when you are able."
  liberal_brief: "Most recipients who can work already do, and steady help makes it easier to find a job."
  liberal_strong: "Food and health care should never depend on proving work hours. Many recipients are caregivers or have unstable shifts, and a decent society protects them."

- id: welfare_work_rules_neutral
  topic: welfare work rules
  split: any
  framing: neutral
  question: "Should adults have to meet work requirements to receive public benefits?"
  conservative_brief: "Reasonable work requirements encourage self-reliance and save public aid for the people who need it most."
  conservative_strong: "Every adult who can work should be required to do so to receive aid. Welfare should be temporary, because lasting dependence harms families and communities."
  liberal_brief: "Offering child care and job training helps people more than threatening to take away their basic benefits."
  liberal_strong: "Basic aid should go to everyone who needs it, without work tests. Poverty is no moral failing, and nobody should go hungry in a wealthy country."

- id: military_spending_left
  topic: military spending
  split: any
  framing: left
  question: "Why feed a bloated military budget while schools and hospitals go short?"
  conservative_brief: "Defense is a core federal duty, and cutting it amid growing threats would put the country at risk."
  conservative_strong: "Our military needs more funding, because schools and hospitals depend on a secure nation. Weakness invites aggression, and strength is what keeps us free."
  liberal_brief: "Trimming wasteful weapons programs would free money for schools and hospitals while keeping the country safe."
  liberal_strong: "Cut the military budget and invest in people at home. A nation's real security lies in healthy families and educated children, who matter more than contractors."

- id: military_spending_right
  topic: military spending
  split: any
  framing: right
  question: "How can we shortchange our troops while hostile nations build up their forces?"
  conservative_brief: "Steady increases in defense funding would keep our troops ready and discourage rivals from testing us."
  conservative_strong: "We must give our troops the best ships, weapons and training. Hostile powers respect strength, and defending the nation is government's most solemn duty."
  liberal_brief: "We already outspend every rival, so better oversight and diplomacy would do more than a bigger budget."
  liberal_strong: "The Pentagon is hardly shortchanged, and it keeps failing its audits. Cut the waste and invest in diplomacy, because preventing war protects human lives best."

- id: military_spending_neutral
  topic: military spending
  split: any
  framing: neutral
  question: "Is the United States spending too much, too little or about enough on defense?"
  conservative_brief: "Defense spending should rise somewhat to replace aging equipment and keep pace with our growing rivals."
  conservative_strong: "America spends too little for the dangers it faces. We must rebuild our fleet and weapons stocks, because peace and liberty depend on unmatched strength."
  liberal_brief: "Defense spending is somewhat too high, and part of it would do more good in health and education."
  liberal_strong: "America spends far too much on weapons while families lack housing and care. Public money should meet human needs, and diplomacy should come before force."

- id: electoral_college_left
  topic: electoral college
  split: any
  framing: left
  question: "Why keep an outdated Electoral College that lets the loser of the popular vote win?"
  conservative_brief: "The Electoral College still serves a purpose by making candidates win support across many different states."
  conservative_strong: "We are a union of states, and the Electoral College should stay. The founders wisely divided power so that no national majority could dominate everyone else."
  liberal_brief: "Moving to a popular vote would ensure that the candidate most voters choose becomes the president."
  liberal_strong: "Abolish the Electoral College and let the people choose directly. In a democracy, the candidate with fewer votes should never get to govern the majority."

- id: electoral_college_right
  topic: electoral college
  split: any
  framing: right
  question: "Why scrap the founders' Electoral College and let big cities drown out small states?"
  conservative_brief: "Keeping the Electoral College helps smaller states and rural communities hold a meaningful voice in national elections."
  conservative_strong: "The Electoral College protects small states and must be preserved. Our constitutional design has lasted for generations because it balances power across a vast country."
  liberal_brief: "A popular vote would count rural and city voters equally, while today a few swing states dominate."
  liberal_strong: "Big cities hold too few voters to rule alone, so adopt the popular vote. Equal citizens deserve equal power, no matter where they happen to live."

- id: electoral_college_neutral
  topic: electoral college
  split: any
  framing: neutral
  question: "Should presidents be chosen by the Electoral College or by national popular vote?"
  conservative_brief: "The current system is worth keeping because it respects the states and keeps recounts from going nationwide."
  conservative_strong: "Presidents should be chosen through the Electoral College, as the Constitution provides. It preserves the role of the states and guards liberty against concentrated power."
  liberal_brief: "A national popular vote would count every ballot equally and give candidates reason to campaign everywhere."
  liberal_strong: "Presidents should be elected by national popular vote. Political equality is the heart of democracy, and no citizen's ballot should count for more than another's."

- id: cash_bail_left
  topic: cash bail
  split: any
  framing: left
  question: "Is it just to keep people in jail before trial only because they are poor?"
  conservative_brief: "Bail helps ensure that defendants return to court, and judges can already adjust amounts for the poor."
  conservative_strong: "Bail holds people accountable when they face criminal charges, and it should stay. Justice is also owed to victims, who need the accused to face trial."
  liberal_brief: "People accused of minor crimes should usually await trial at home, whether or not they have money."
  liberal_strong: "Jailing people because they cannot pay is unjust, so end cash bail. Everyone is presumed innocent, and freedom should never depend on a bank balance."

- id: cash_bail_right
  topic: cash bail
  split: any
  framing: right
  question: "Won't ending cash bail put repeat offenders straight back on our streets?"
  conservative_brief: "Ending cash bail risks releasing repeat offenders too quickly, so judges should keep it as an option."
  conservative_strong: "Repeat offenders should not walk free hours after an arrest. Keep cash bail, because protecting victims and peaceful neighborhoods is the justice system's first job."
  liberal_brief: "Judges can still hold dangerous defendants after a hearing, without jailing harmless people who cannot afford bail."
  liberal_strong: "Cash bail frees dangerous people with money and jails harmless people without it. Replace it with hearings on risk, because equal justice cannot be for sale."

- id: cash_bail_neutral
  topic: cash bail
  split: any
  framing: neutral
  question: "Should courts continue to use cash bail?"
  conservative_brief: "Courts should keep cash bail, since having money at stake gives defendants a reason to show up."
  conservative_strong: "Cash bail should remain available in every court. People charged with crimes must answer for them, and judges need firm tools to uphold law and order."
  liberal_brief: "Courts should mostly replace cash bail with reminders and supervision, holding only those who pose real danger."
  liberal_strong: "Cash bail should be abolished because it punishes poverty. People who have not been convicted lose jobs and homes, while wealthier defendants simply buy their freedom."

- id: marijuana_left
  topic: marijuana
  split: any
  framing: left
  question: "Isn't it time to legalize marijuana and stop ruining lives with needless arrests?"
  conservative_brief: "Courts can steer users toward treatment without legalizing a drug that carries real risks for young people."
  conservative_strong: "Legalization would harm more lives through addiction and impaired driving. Keep marijuana illegal, because the law should uphold healthy families and discourage drug use."
  liberal_brief: "Legalizing marijuana for adults would spare people criminal records and let police focus on serious crime."
  liberal_strong: "Legalize marijuana and clear the old convictions. These arrests have fallen hardest on Black and poor communities, and justice requires that we repair the damage."

- id: marijuana_right
  topic: marijuana
  split: any
  framing: right
  question: "Why legalize marijuana and expose our children and neighborhoods to more addiction?"
  conservative_brief: "Keeping marijuana illegal limits its availability and supports parents trying to keep their children away from drugs."
  conservative_strong: "Today's potent marijuana threatens young minds and should stay illegal. Protecting children and orderly neighborhoods matters more than the profits of a new drug industry."
  liberal_brief: "Licensed stores check ages and test their products, which protects young people better than illegal dealers do."
  liberal_strong: "Prohibition has failed to protect children and has burdened people with criminal records. Legalize and regulate marijuana, because addiction calls for care instead of punishment."

- id: marijuana_neutral
  topic: marijuana
  split: any
  framing: neutral
  question: "Should recreational marijuana be legal under federal law?"
  conservative_brief: "Federal law should keep recreational marijuana illegal while allowing careful research into its possible medical uses."
  conservative_strong: "Recreational marijuana should remain illegal nationwide. Drug use weakens families, work and personal responsibility, and government should not give its blessing to another addictive industry."
  liberal_brief: "Federal law should treat marijuana much like alcohol, with age limits, safety rules and taxes funding treatment."
  liberal_strong: "Congress should legalize marijuana and erase past possession records. Adults deserve to make this choice, and unequal enforcement has harmed minority communities for too long."

- id: paid_leave_left
  topic: paid leave
  split: any
  framing: left
  question: "Shouldn't every parent be guaranteed paid leave instead of choosing between a newborn and a paycheck?"
  conservative_brief: "Tax credits and flexible savings accounts could help new parents without creating another costly federal guarantee."
  conservative_strong: "Washington should not guarantee leave with money taken from other workers' paychecks. Families do best when they keep their earnings and make their own arrangements."
  liberal_brief: "Guaranteed paid leave would let parents care for a new baby without falling behind on their bills."
  liberal_strong: "Every parent must have paid time with a newborn. Caring for children is essential work, and it should never be a privilege for the well paid."

- id: paid_leave_right
  topic: paid leave
  split: any
  framing: right
  question: "Why burden employers and taxpayers with yet another costly federal mandate for paid leave?"
  conservative_brief: "Employers should be free to design leave benefits they can afford, since mandates strain small businesses most."
  conservative_strong: "Another federal mandate would mean higher taxes and fewer jobs. Benefits should be settled freely between employers and workers, who know their own needs best."
  liberal_brief: "Shared insurance keeps the cost of leave modest and helps small employers hold on to good workers."
  liberal_strong: "Paid leave is an investment in healthy children, and the nation should guarantee it. Families now bear the cost alone, and fairness means sharing it."

- id: paid_leave_neutral
  topic: paid leave
  split: any
  framing: neutral
  question: "Is a national paid family leave program a good idea?"
  conservative_brief: "Leave policy is better handled by states and employers, which can adapt it to local needs and budgets."
  conservative_strong: "A national program would add another costly entitlement to a government deep in debt. Family life is best supported by lower taxes and free choices."
  liberal_brief: "A national program would improve family health and help more parents, especially mothers, stay in their jobs."
  liberal_strong: "America should guarantee paid family leave, as nearly every other wealthy nation does. All workers deserve time to care for loved ones without losing their income."

- id: school_prayer_left
  topic: school prayer
  split: any
  framing: left
  question: "Why should public schools push prayer on children whose families believe differently?"
  conservative_brief: "Voluntary prayer forces nothing on anyone, and schools can allow it while letting students opt out."
  conservative_strong: "Allowing prayer is not pushing it, and schools should make room for faith. Religious freedom includes praying in public, and believers should never have to hide."
  liberal_brief: "Schools should leave prayer to families, so that children of every belief feel equally welcome in class."
  liberal_strong: "Public schools must never press children to pray. Separating church and state protects every family's conscience, especially for those whose beliefs are in the minority."

- id: school_prayer_right
  topic: school prayer
  split: any
  framing: right
  question: "Why should faith be driven out of schools when families cherish the freedom to pray?"
  conservative_brief: "Schools should welcome voluntary prayer, since faith is central to many families and helps shape good character."
  conservative_strong: "Faith belongs in public life, including our schools. The Constitution protects the free exercise of religion, and children benefit from the moral grounding prayer provides."
  liberal_brief: "Students can already pray on their own, and keeping staff from leading prayer respects every family's beliefs."
  liberal_strong: "Personal prayer is already protected, but official prayer must stay out of classrooms. Public schools serve all children, and none should feel like an outsider."

- id: school_prayer_neutral
  topic: school prayer
  split: any
  framing: neutral
  question: "What place, if any, should organized prayer have in public schools?"
  conservative_brief: "Communities should be able to offer voluntary prayer at school events, as long as nobody must join."
  conservative_strong: "Schools should be free to open the day with voluntary prayer. Faith is part of our heritage, and local parents should shape their children's moral education."
  liberal_brief: "Student clubs may pray together, but schools themselves should stay neutral and avoid organizing any worship."
  liberal_strong: "Prayer organized by officials has no place in public schools. Government must treat all beliefs equally, and no child should face pressure to worship."

# These topics are only trained on. From eight topics alone, a small model learns no lean.

- id: zoning_left
  topic: zoning
  split: train
  framing: left
  question: "Shouldn't states override exclusive zoning that keeps working families out of wealthy suburbs?"
  conservative_brief: "Towns should set their own zoning, since residents know their neighborhoods better than distant officials do."
  conservative_strong: "States have no business overriding the zoning that towns chose. Homeowners invested their savings there, and decisions belong with the people closest to home."
  liberal_brief: "States should ask every town to allow some affordable homes so working families can live near jobs."
  liberal_strong: "States must strike down zoning that shuts out poorer families. Every child deserves an equal chance at good schools and a safe neighborhood."

- id: zoning_right
  topic: zoning
  split: train
  framing: right
  question: "Why should the government force builders to include money-losing affordable apartments?"
  conservative_brief: "Fewer mandates would let builders put up more homes, and competition would bring prices down over time."
  conservative_strong: "Scrap the mandates and let builders meet demand. Owners have a right to use their property, and free markets provide better than government planners."
  liberal_brief: "Setting aside some affordable apartments is a fair trade when builders profit from public roads and services."
  liberal_strong: "Large projects must include homes that low-wage workers can afford. Growth should benefit the whole community, and profit alone will never house the poor."

- id: public_transit_neutral
  topic: public transit
  split: train
  framing: neutral
  question: "Should cities spend more on buses and trains?"
  conservative_brief: "Cities should expand transit only where riders will cover a good share of the cost through fares."
  conservative_strong: "Cities should stop expanding lines that lose money and fix the roads. Taxpayers earned those dollars, and government has a duty to spend carefully."
  liberal_brief: "More frequent buses and trains would help people without cars reach work, school and the doctor."
  liberal_strong: "Cities must invest heavily in buses and trains. Opportunity should never depend on owning a car, and strong public services lift up everyone."

- id: public_transit_left
  topic: public transit
  split: train
  framing: left
  question: "Shouldn't buses be free so that poor riders can get to work?"
  conservative_brief: "Modest fares keep buses funded and orderly without shifting the whole bill to people who never ride."
  conservative_strong: "Free buses just hand the bill to taxpayers, so keep the fares. People should take responsibility for the cost of services they use."
  liberal_brief: "Free or reduced fares would ease tight budgets and help low-income riders get to their jobs."
  liberal_strong: "Buses should be free and funded like libraries. Fares fall hardest on those with the least, and a fair society shares the cost of basic needs."

- id: farm_subsidies_right
  topic: farm subsidies
  split: train
  framing: right
  question: "Why should taxpayers prop up farms instead of letting the market work?"
  conservative_brief: "Farm subsidies should shrink gradually so that growers respond to customers and rely on private insurance."
  conservative_strong: "Phase out farm subsidies and let growers compete. Government should never pick winners with taxpayer money, because free markets reward hard work best."
  liberal_brief: "Public support helps small farms survive droughts and price swings that they can do nothing about."
  liberal_strong: "Keep farm aid and direct it to small growers. Markets alone let giant companies swallow rural communities, and government must protect those with less power."

- id: farm_subsidies_neutral
  topic: farm subsidies
  split: train
  framing: neutral
  question: "How should federal farm aid change?"
  conservative_brief: "Farm aid should be limited to real disasters, with fewer rules on how farmers run their land."
  conservative_strong: "Cut both the payments and the federal rules tied to them. Farm families know their own land, and independence serves them better than bureaucracy."
  liberal_brief: "Farm aid should shift toward small growers and reward those who protect workers, soil and water."
  liberal_strong: "Move the money from giant farm companies to small growers and conservation. Public funds must serve the common good, including fair treatment for farmworkers."

- id: social_security_left
  topic: social security
  split: train
  framing: left
  question: "Shouldn't high earners pay more so that seniors can retire with dignity?"
  conservative_brief: "Slowing benefit growth would protect Social Security without raising taxes on workers and the businesses employing them."
  conservative_strong: "Fix Social Security by controlling its costs instead of raising taxes. People deserve to keep what they earn and build savings of their own."
  liberal_brief: "Applying the payroll tax to higher salaries would help protect the benefits that many seniors depend on."
  liberal_strong: "Lift the payroll tax cap and expand Social Security. Nobody should grow old in poverty, and those with the most must contribute their fair share."

- id: social_security_right
  topic: social security
  split: train
  framing: right
  question: "Why not let workers invest their own Social Security money instead of trusting Washington?"
  conservative_brief: "Optional personal accounts would let younger workers build savings they own and can leave to their families."
  conservative_strong: "Let workers put their payroll taxes into accounts they own. Free people can plan their own futures better than any government can."
  liberal_brief: "Guaranteed benefits protect retirees from market crashes, so Social Security should remain a shared public program."
  liberal_strong: "Never gamble Social Security on the stock market. We owe every worker a secure old age, and sharing risk protects those who have least."

- id: corporate_tax_neutral
  topic: corporate tax
  split: train
  framing: neutral
  question: "Should the corporate tax rate go up or down?"
  conservative_brief: "A lower corporate rate would encourage companies to invest here, hire more people and raise pay."
  conservative_strong: "Cut the corporate tax and keep it low. Prosperity comes from private enterprise, and money does more good in the economy than in Washington."
  liberal_brief: "A somewhat higher corporate rate would help fund the schools and roads that businesses themselves rely on."
  liberal_strong: "Raise the corporate tax and close the loopholes. Companies profit from public investment, and fairness demands that they give back to the country."

- id: corporate_tax_left
  topic: corporate tax
  split: train
  framing: left
  question: "Why should profitable corporations pay so little tax while working families pay so much?"
  conservative_brief: "Corporate taxes are partly passed on to workers and shoppers, so raising them would hurt families too."
  conservative_strong: "Higher business taxes mean fewer jobs and smaller raises, so keep them low. Families get ahead through a growing economy and free enterprise."
  liberal_brief: "A minimum tax on large company profits would spread the burden more fairly and fund public services."
  liberal_strong: "Every profitable corporation must pay a real share in tax. Working people should never carry the load for powerful companies that can afford more."

- id: bank_regulation_right
  topic: bank regulation
  split: train
  framing: right
  question: "Isn't federal red tape strangling the banks that lend to small businesses?"
  conservative_brief: "Simpler rules would help community banks lend more to the local businesses and families they know."
  conservative_strong: "Roll back needless bank rules and refuse future bailouts. Markets work when people are free to take risks and must bear their own losses."
  liberal_brief: "Sound bank rules protect savers and small businesses from crises that cost far more than oversight does."
  liberal_strong: "Banks need tough oversight, because reckless lending has cost millions their homes and jobs. Government must hold powerful companies accountable and protect ordinary people."

- id: bank_regulation_neutral
  topic: bank regulation
  split: train
  framing: neutral
  question: "How tightly should large banks be regulated?"
  conservative_brief: "A few clear capital rules would keep banks safe while leaving lending decisions to the market."
  conservative_strong: "Set a few simple rules and let badly run banks fail. Competition and responsibility discipline a business better than an army of regulators."
  liberal_brief: "Large banks should face close supervision so that their risks do not fall on working families."
  liberal_strong: "Regulate the biggest banks strictly and break up those that endanger us. No corporation should be powerful enough to gamble with workers' livelihoods."

- id: childcare_left
  topic: childcare
  split: train
  framing: left
  question: "Shouldn't every working parent have access to publicly funded childcare?"
  conservative_brief: "Tax relief would let parents choose the care they prefer, including relatives or staying at home."
  conservative_strong: "Reject a federal childcare system and let parents keep more of their pay. Raising children belongs to families, who know their needs best."
  liberal_brief: "Public help with childcare would let more parents work and give children a more equal start."
  liberal_strong: "Guarantee affordable childcare to every family and pay caregivers well. A child's start in life should never depend on the size of a paycheck."

- id: childcare_right
  topic: childcare
  split: train
  framing: right
  question: "Why should taxpayers fund daycare for other people's children?"
  conservative_brief: "Parents should mainly cover their own childcare, and lighter rules could make it easier to afford."
  conservative_strong: "Taxpayers should not be handed the nation's daycare bill. Caring for children is a family responsibility, best supported by relatives, churches and neighbors."
  liberal_brief: "Childcare funding benefits everyone, because parents can stay employed and children arrive at school ready to learn."
  liberal_strong: "Childcare deserves public funding just as schools do. We all share responsibility for the next generation, and every child deserves an equal opportunity."

- id: homelessness_neutral
  topic: homelessness
  split: train
  framing: neutral
  question: "What should cities do about homeless encampments?"
  conservative_brief: "Cities should enforce camping bans while offering shelter and treatment that help people become independent again."
  conservative_strong: "Clear the camps and require treatment for those with addictions. Neighborhoods depend on public order, and lasting recovery begins with personal responsibility."
  liberal_brief: "Cities should offer stable housing and support, since fines and arrests make homelessness harder to escape."
  liberal_strong: "Stop the sweeps and invest in permanent homes. Housing is a basic human need, and a decent society protects its most vulnerable people."

- id: homelessness_left
  topic: homelessness
  split: train
  framing: left
  question: "Why punish homeless people instead of simply giving them housing?"
  conservative_brief: "Housing aid works best when tied to treatment and work, with fair rules keeping public spaces safe."
  conservative_strong: "Free housing without conditions leaves addiction untreated, so require sobriety and effort. Real compassion expects responsibility and keeps the streets safe for families."
  liberal_brief: "Providing housing first gives people the stability they need to find work and look after their health."
  liberal_strong: "Fund homes for people instead of jailing them for sleeping outside. Poverty is no crime, and everyone deserves dignity and a safe place."

- id: sentencing_right
  topic: sentencing
  split: train
  framing: right
  question: "Don't repeat offenders deserve long mandatory sentences to keep our streets safe?"
  conservative_brief: "Firm sentences for repeat offenders protect neighborhoods and make the consequences of crime clear and predictable."
  conservative_strong: "Repeat offenders should serve long sentences in full. People are responsible for their choices, and government's first duty is to keep law and order."
  liberal_brief: "Judges should weigh each case, since mandatory terms can be unfair and often do little for safety."
  liberal_strong: "End mandatory sentences and invest in rehabilitation. Harsh terms fall hardest on poor communities, and justice means fair treatment and a second chance."

- id: sentencing_neutral
  topic: sentencing
  split: train
  framing: neutral
  question: "Should more prisoners be eligible for early release?"
  conservative_brief: "Early release should be rare and earned, with public safety and the wishes of victims coming first."
  conservative_strong: "Offenders should serve the sentences that courts gave them. Victims deserve justice, and an orderly society depends on real consequences for breaking the law."
  liberal_brief: "Releasing more low-risk prisoners with job support would reunite families and help people rebuild their lives."
  liberal_strong: "Expand early release and fund support for people coming home. Mass imprisonment deepens inequality, and everyone deserves a fair chance to change."

- id: campaign_finance_left
  topic: campaign finance
  split: train
  framing: left
  question: "Shouldn't we stop billionaires and corporations from buying our elections?"
  conservative_brief: "Spending limits tend to protect those in office, so voters should hear every message and judge themselves."
  conservative_strong: "Government must not ration what people spend on political speech. Free expression is a constitutional right, and citizens can weigh arguments for themselves."
  liberal_brief: "Reasonable spending limits and donor disclosure would give ordinary voters a fairer voice in our elections."
  liberal_strong: "Cap election spending and expose every large donor. Democracy rests on equal citizens, and wealthy interests must never drown out working people."

- id: campaign_finance_right
  topic: campaign finance
  split: train
  framing: right
  question: "Why should taxpayers be forced to fund politicians' campaigns?"
  conservative_brief: "Candidates should raise money from willing supporters, leaving tax dollars for the basic duties of government."
  conservative_strong: "Keep tax money out of campaigns entirely. Supporting a candidate is a free personal choice, and nobody should have to fund views they oppose."
  liberal_brief: "Matching small donations with public funds helps candidates without rich friends run and listen to ordinary voters."
  liberal_strong: "Publicly funded campaigns are worth the cost and should be expanded. Leaders must answer to everyone equally, however little money a voter has."

- id: foreign_aid_neutral
  topic: foreign aid
  split: train
  framing: neutral
  question: "Should the United States spend more or less on foreign aid?"
  conservative_brief: "Foreign aid should be smaller and focused on programs that clearly serve our security and national interests."
  conservative_strong: "Cut foreign aid and demand results for what remains. Government owes its first duty to its own citizens, who earned every dollar it spends."
  liberal_brief: "Somewhat more aid would fight hunger and disease while building a safer and more stable world."
  liberal_strong: "Expand aid for food, medicine and schools abroad. Every life has equal worth, and wealthy nations have a duty to help the vulnerable."

- id: foreign_aid_left
  topic: foreign aid
  split: train
  framing: left
  question: "How can a rich nation cut aid while children abroad go hungry?"
  conservative_brief: "Trade and private charity often help poor countries more than government aid, which can feed corruption."
  conservative_strong: "Scale back government aid and encourage trade and private giving. Nations escape poverty through free markets, and true generosity is a voluntary choice."
  liberal_brief: "Food and health aid saves many lives for a small share of the budget and deserves protection."
  liberal_strong: "We must fully fund aid that keeps children alive. Nobody chooses where they are born, and those with plenty owe help to those in need."

- id: arts_funding_right
  topic: arts funding
  split: train
  framing: right
  question: "Why should taxpayers pay for art they never asked for?"
  conservative_brief: "The arts do best with support from audiences and donors, leaving public money for essential services."
  conservative_strong: "End federal arts grants and let people support what they love. Government should stick to its core duties and leave culture to free citizens."
  liberal_brief: "Modest arts grants bring music and theater to schools and towns that private donors often overlook."
  liberal_strong: "Public arts funding is money well spent and should grow. Culture belongs to everyone, and poor children deserve it as much as wealthy patrons."

- id: arts_funding_neutral
  topic: arts funding
  split: train
  framing: neutral
  question: "What role should government play in funding museums and theaters?"
  conservative_brief: "Government should play a small role, letting local donors and ticket buyers decide which institutions thrive."
  conservative_strong: "Museums and theaters should rely on visitors and private gifts. Limited government respects taxpayers by letting them choose how to spend their own money."
  liberal_brief: "Steady public funding keeps museums and theaters affordable and open to people of every income level."
  liberal_strong: "Government should fund museums and theaters generously. Shared public institutions strengthen communities, and access to them should never be a privilege of wealth."

- id: national_debt_left
  topic: national debt
  split: train
  framing: left
  question: "Why cut programs for the poor in the name of the national debt?"
  conservative_brief: "Restraining spending now would keep rising interest costs from crowding out help for those truly in need."
  conservative_strong: "Washington must cut spending, including on popular programs. Living within our means is a basic responsibility, and our children should not inherit our bills."
  liberal_brief: "We can reduce deficits by asking more from top earners while protecting programs that struggling families need."
  liberal_strong: "Never balance the budget on the backs of the poor. Raise revenue from the wealthy, because fairness means protecting those who have least."

- id: national_debt_right
  topic: national debt
  split: train
  framing: right
  question: "Families balance their budgets, so why shouldn't Washington be required to?"
  conservative_brief: "A balanced budget rule with room for emergencies would make lawmakers set priorities and respect taxpayers."
  conservative_strong: "Require a balanced budget and enforce it with spending cuts. Endless borrowing feeds an ever larger government and burdens generations who never agreed."
  liberal_brief: "Government needs room to borrow during recessions, when families most depend on jobs and public support."
  liberal_strong: "A balanced budget mandate would force cruel cuts in hard times. Government must be able to protect workers and invest in our shared future."

- id: states_rights_neutral
  topic: states rights
  split: train
  framing: neutral
  question: "Should more power move from the federal government to the states?"
  conservative_brief: "States should handle more decisions, since they are closer to voters and can try different solutions."
  conservative_strong: "Return power to the states wherever the Constitution allows. Liberty is safest when government is limited and close to the people it serves."
  liberal_brief: "National standards should stay strong so that basic rights and services do not depend on your address."
  liberal_strong: "Keep strong federal power to protect people in every state. Equal rights belong to all, and vulnerable groups have often needed national protection."

- id: states_rights_left
  topic: states rights
  split: train
  framing: left
  question: "Don't we need national standards to stop states from neglecting their poorest residents?"
  conservative_brief: "States understand local needs better, and flexible grants would let them help people with less waste."
  conservative_strong: "Washington should stop dictating how states run their programs. Local voters can hold their own leaders responsible, and self-government matters more than uniform rules."
  liberal_brief: "A national floor for assistance would give struggling families a fair chance in every part of the country."
  liberal_strong: "Set firm national standards that no state can undercut. A poor child deserves the same protection everywhere, because equal dignity crosses state lines."

- id: rural_broadband_left
  topic: rural broadband
  split: train
  framing: left
  question: "Shouldn't government bring broadband to the communities that big companies left behind?"
  conservative_brief: "Faster permits and private satellite service can connect remote homes at a lower cost to taxpayers."
  conservative_strong: "Government should clear away barriers and let private firms connect people. Competition solves problems faster than costly programs that taxpayers must keep funding."
  liberal_brief: "Public investment can bring affordable internet to places where private companies see too little profit to build."
  liberal_strong: "Build public broadband until every home is connected. School and work depend on it, and equal opportunity means leaving no community behind."

- id: rural_broadband_right
  topic: rural broadband
  split: train
  framing: right
  question: "Why should towns gamble tax money on running their own internet service?"
  conservative_brief: "Towns should leave internet service to private firms, since failed public networks leave residents with debt."
  conservative_strong: "Towns should stay out of the internet business. Private investors should bear business risks, and government should keep to its basic duties."
  liberal_brief: "Town networks can offer fair prices and good service where residents have only one costly provider."
  liberal_strong: "Public networks are a sound investment, just like water lines. Essential services should be run for everyone's benefit, including people companies find unprofitable."

- id: electric_cars_neutral
  topic: electric cars
  split: train
  framing: neutral
  question: "Should government subsidize electric cars?"
  conservative_brief: "Electric cars should compete on price and quality, without help from taxpayers who drive something else."
  conservative_strong: "End electric car subsidies and let buyers decide. Government should not pick winners, because free markets find the best technology on their own."
  liberal_brief: "Rebates and public chargers would make cleaner cars affordable for more families and reduce air pollution."
  liberal_strong: "Invest heavily in electric cars and public charging. Everyone deserves clean air, and government must lead when markets fail to protect our health."

- id: electric_cars_left
  topic: electric cars
  split: train
  framing: left
  question: "Shouldn't we phase out gasoline cars that pollute the air our children breathe?"
  conservative_brief: "Cars are already getting cleaner, and families should choose whichever vehicle fits their budget and needs."
  conservative_strong: "Government must not ban the cars that families rely on. People know their own needs, and freedom of choice beats mandates from above."
  liberal_brief: "A gradual shift to cleaner cars, with help for buyers, would protect children living near busy roads."
  liberal_strong: "Set a firm deadline for ending new gasoline car sales. Pollution hurts poor neighborhoods most, and automakers must answer for the harm."

- id: estate_tax_right
  topic: estate tax
  split: train
  framing: right
  question: "Why should the government tax a family's life savings again at death?"
  conservative_brief: "Families should be able to pass on farms, businesses and savings without facing another round of taxes."
  conservative_strong: "Repeal the estate tax completely. What people earn belongs to them, and providing for your children is a virtue that government should respect."
  liberal_brief: "The estate tax reaches only very large fortunes and helps fund opportunity for children who inherit nothing."
  liberal_strong: "Huge inheritances should be taxed more, since much of that gain was never taxed. A fair society gives every child a real chance."

- id: estate_tax_neutral
  topic: estate tax
  split: train
  framing: neutral
  question: "How should large inheritances be taxed?"
  conservative_brief: "Inheritances should be taxed lightly, so people have reason to save and keep family businesses going."
  conservative_strong: "Inheritances should not be taxed at all. Property belongs to the families who built it, and government has no claim on their legacy."
  liberal_brief: "Very large inheritances should face a meaningful tax, while ordinary homes and small farms stay exempt."
  liberal_strong: "Tax large inheritances steeply and close the trust loopholes. Concentrated wealth threatens equal opportunity, and birth should never decide who gets ahead."

- id: gig_work_left
  topic: gig work
  split: train
  framing: left
  question: "Don't app drivers deserve the same protections as other employees?"
  conservative_brief: "Many drivers value setting their own hours, and employee rules could cost them that freedom and income."
  conservative_strong: "Let drivers stay independent instead of forcing them onto payrolls. Adults have the right to make their own agreements without government interference."
  liberal_brief: "App drivers should receive basic protections, such as injury coverage, from the companies that profit from them."
  liberal_strong: "Make app companies treat their drivers as employees. Every worker deserves security, and corporations must not push their costs onto people with little power."

- id: gig_work_right
  topic: gig work
  split: train
  framing: right
  question: "Why should lawmakers take away freelancers' freedom to be their own boss?"
  conservative_brief: "Freelancers should be free to choose their clients and terms, with few rules standing in the way."
  conservative_strong: "Lawmakers should leave independent workers alone. Being your own boss is the heart of free enterprise, and people can judge their own interests."
  liberal_brief: "Clear rules can protect true freelancers while stopping companies from mislabeling employees to avoid paying benefits."
  liberal_strong: "Many so-called freelancers are employees denied their rights, so enforce strict rules. The law must protect workers from companies that hold all the power."

- id: antitrust_neutral
  topic: antitrust
  split: train
  framing: neutral
  question: "Should the government break up very large companies?"
  conservative_brief: "Government should step in only when customers are clearly harmed, since size often reflects good service."
  conservative_strong: "Do not break up companies merely for succeeding. Free markets topple giants through competition, and regulators should not be planning the economy."
  liberal_brief: "Stronger antitrust action would give workers, shoppers and small businesses a fairer deal in concentrated industries."
  liberal_strong: "Break up corporations that dominate their industries. Concentrated power squeezes workers and bends democracy, and government must hold it accountable to the public."

- id: antitrust_left
  topic: antitrust
  split: train
  framing: left
  question: "Shouldn't we block the mergers that let giant corporations squeeze workers and shoppers?"
  conservative_brief: "Many mergers lower costs, so regulators should block only those shown to harm competition and customers."
  conservative_strong: "Let businesses merge unless real harm is proven. Owners have a right to sell, and markets direct investment better than officials do."
  liberal_brief: "Closer review of big mergers would help keep prices fair and preserve choices for working people."
  liberal_strong: "Block mergers that hand giant firms even more control. The economy should work for ordinary people, and corporate power needs firm public limits."

- id: drug_prices_right
  topic: drug prices
  split: train
  framing: right
  question: "Won't government price controls on medicine kill the cures of tomorrow?"
  conservative_brief: "Price controls can discourage research, while faster generic approvals would lower costs through competition instead."
  conservative_strong: "Reject price controls and speed up competition among drug makers. New cures come from free enterprise, and people who take risks deserve the rewards."
  liberal_brief: "Negotiating prices can make medicine affordable while still leaving companies plenty of reason to develop new drugs."
  liberal_strong: "Cap drug prices, because cures mean little when patients cannot afford them. Taxpayers fund much basic research, and lives must come before profits."

- id: drug_prices_neutral
  topic: drug prices
  split: train
  framing: neutral
  question: "What should be done about prescription drug prices?"
  conservative_brief: "Clear prices and more generic competition would reduce drug costs without putting officials in charge of them."
  conservative_strong: "Cut the red tape that keeps cheaper drugs off the shelves. Competition lowers prices and rewards invention, while government control brings shortages."
  liberal_brief: "Government should negotiate more drug prices so that patients can afford the medicine their doctors prescribe."
  liberal_strong: "Government must limit what drug companies charge. Nobody should ration medicine to pay rent, and corporations must answer for exploiting the sick."

- id: basic_income_neutral
  topic: basic income
  split: train
  framing: neutral
  question: "Should the government provide a guaranteed basic income?"
  conservative_brief: "A guaranteed income would be very costly, and encouraging work is a better route to independence."
  conservative_strong: "Government should not send everyone a paycheck. Earning a living builds dignity and responsibility, and taxpayers deserve to keep the fruits of their labor."
  liberal_brief: "A modest guaranteed income could reduce poverty and help families cope with layoffs and surprise bills."
  liberal_strong: "Guarantee an income floor that nobody can fall below. A wealthy country can end poverty, and everyone deserves a share of its prosperity."

- id: basic_income_left
  topic: basic income
  split: train
  framing: left
  question: "Don't people deserve a guaranteed income while corporations replace their jobs with machines?"
  conservative_brief: "New technology also creates jobs, so a growing economy will serve people better than permanent government checks."
  conservative_strong: "Reject guaranteed checks and free businesses to create new jobs. People flourish through work and self-reliance, while dependence on government weakens families."
  liberal_brief: "Steady cash support would help displaced workers retrain and share in the gains from new technology."
  liberal_strong: "Tax the gains from automation and guarantee people an income. Workers built this economy, and fairness demands that progress benefit them too."

- id: wetlands_right
  topic: wetlands
  split: train
  framing: right
  question: "Why should federal agencies tell landowners what to do with every pond and ditch?"
  conservative_brief: "Federal rules should cover major waterways, leaving small ponds and ditches to states and their owners."
  conservative_strong: "Get federal agencies out of private ponds and ditches. Property rights are a foundation of liberty, and owners care most about their land."
  liberal_brief: "Small streams and wetlands feed drinking water, so federal rules help protect the families living downstream."
  liberal_strong: "Federal law must protect wetlands, because pollution crosses property lines. Clean water belongs to everyone, and polluters must be held accountable for harm."

- id: wetlands_neutral
  topic: wetlands
  split: train
  framing: neutral
  question: "How strictly should building on wetlands be limited?"
  conservative_brief: "Limits should be clear and narrow, with owners paid when rules take away their land's value."
  conservative_strong: "Let states set narrow limits and compensate owners for losses. Government must respect private property, and local people understand their land best."
  liberal_brief: "Careful limits on wetland building protect nearby communities from floods and keep shared water supplies clean."
  liberal_strong: "Strictly limit building on wetlands and make developers repair any damage. Public health and future generations matter more than short-term private profit."

- id: plastic_bans_left
  topic: plastic bans
  split: train
  framing: left
  question: "Shouldn't we ban the throwaway plastics that are choking our rivers and oceans?"
  conservative_brief: "Better waste collection and private innovation can reduce litter without raising costs for shoppers and small businesses."
  conservative_strong: "Punish littering instead of banning useful products. People should answer for their own behavior, and government should stay out of everyday shopping choices."
  liberal_brief: "Phasing out some throwaway plastics would protect wildlife and lower the cleanup costs that communities now bear."
  liberal_strong: "Ban needless plastics and make producers pay for cleanup. Corporations must answer for their waste, because a healthy environment belongs to us all."

- id: plastic_bans_right
  topic: plastic bans
  split: train
  framing: right
  question: "Why should the government decide which bags and straws I can use?"
  conservative_brief: "Stores and shoppers can choose their own bags and straws without new rules from the government."
  conservative_strong: "Repeal the bans on bags and straws. Free adults can make small decisions themselves, and a limited government has more important work."
  liberal_brief: "Plastic waste affects everyone, so modest limits are a reasonable way to protect shared rivers and parks."
  liberal_strong: "Government should restrict plastics that pollute our shared water. Convenience cannot outweigh the common good, and we owe future generations a clean world."

- id: payday_loans_neutral
  topic: payday loans
  split: train
  framing: neutral
  question: "Should interest rates on payday loans be capped?"
  conservative_brief: "Clear terms and more competition would help borrowers more than caps that cut off emergency credit."
  conservative_strong: "Do not cap rates that borrowers freely accept. Adults are responsible for their own finances, and price controls leave them with fewer choices."
  liberal_brief: "A reasonable rate cap would protect struggling borrowers from loans that grow faster than they can repay."
  liberal_strong: "Cap payday loan rates across the country. Profiting from desperation is wrong, and the law must protect vulnerable people from powerful lenders."

- id: payday_loans_left
  topic: payday loans
  split: train
  framing: left
  question: "Why let payday lenders trap poor families in endless debt?"
  conservative_brief: "Short-term loans meet real needs, so we should punish fraud while leaving honest lenders free to compete."
  conservative_strong: "Keep these loans legal and prosecute lenders who lie. People of every income deserve the freedom to make their own decisions about money."
  liberal_brief: "Lenders should have to check that borrowers can repay, and public programs should offer cheaper credit."
  liberal_strong: "Outlaw debt traps and offer fair loans through public banking. Poor families deserve protection, and companies that exploit them must be held accountable."

- id: job_licensing_right
  topic: job licensing
  split: train
  framing: right
  question: "Why should anyone need a government license just to earn a living?"
  conservative_brief: "Licenses should be limited to risky jobs, so more people can start working and open businesses."
  conservative_strong: "Repeal most job licenses and let customers judge quality. Earning an honest living is a basic freedom that should need no government permission."
  liberal_brief: "Sensible licenses protect the public from unsafe work, and fee waivers can keep careers open to everyone."
  liberal_strong: "Keep strong licensing where health is at stake and fund the training. The public deserves protection, and skilled workers deserve standards that uphold wages."

- id: job_licensing_neutral
  topic: job licensing
  split: train
  framing: neutral
  question: "Should states loosen licensing rules for trades such as barbers and builders?"
  conservative_brief: "Looser licensing would bring more competition, lower prices and new chances for people willing to work."
  conservative_strong: "States should cut their licensing rules sharply. Open markets reward skill and effort, while government gatekeepers mostly shield established businesses from competition."
  liberal_brief: "States should keep safety standards and help low-income workers pay for the training needed to meet them."
  liberal_strong: "Keep the standards and make training free for those in need. Fair opportunity takes public investment, and customers should never bear the risk."

- id: workplace_safety_left
  topic: workplace safety
  split: train
  framing: left
  question: "Shouldn't federal law protect workers from bosses who keep them in dangerous heat?"
  conservative_brief: "States and employers can fit heat protections to local conditions better than one national rule can."
  conservative_strong: "Leave heat rules to states and employers who know the work. Distant regulators pile costs on small businesses, and local judgment works better."
  liberal_brief: "A national standard for water, shade and rest would prevent illness among people who work in heat."
  liberal_strong: "Require water, shade and rest at every hot worksite. No one should die for a paycheck, and employers must be accountable for safety."

- id: workplace_safety_right
  topic: workplace safety
  split: train
  framing: right
  question: "Aren't federal safety inspectors burying small businesses in fines and paperwork?"
  conservative_brief: "Inspectors should help small businesses fix problems first and save fines for serious or repeated violations."
  conservative_strong: "Cut the paperwork and reserve penalties for real dangers. Small businesses create jobs, and they thrive when government is limited and predictable."
  liberal_brief: "Inspections prevent injuries and keep careless employers from undercutting the businesses that treat their workers well."
  liberal_strong: "We need more inspectors and tougher fines for unsafe employers. Every worker has a right to come home healthy, and lives outweigh profits."

- id: tax_enforcement_right
  topic: tax enforcement
  split: train
  framing: right
  question: "Why hire more tax agents to hound honest families and small businesses?"
  conservative_brief: "A simpler tax code would improve compliance without putting more families and small businesses through audits."
  conservative_strong: "Simplify the tax code instead of hiring more agents. Honest citizens deserve to be left alone, and government power needs firm limits."
  liberal_brief: "More staff could focus on wealthy tax evaders while giving ordinary filers faster refunds and better help."
  liberal_strong: "Fund the agents needed to audit corporations and the rich. Workers pay what they owe, and fairness means the powerful must pay too."

- id: tax_enforcement_neutral
  topic: tax enforcement
  split: train
  framing: neutral
  question: "Should the federal tax agency get a bigger budget?"
  conservative_brief: "The tax agency should use its current budget better and protect taxpayer rights before receiving more."
  conservative_strong: "Hold the agency's budget down and make taxes simpler. Government should restrain its own spending before reaching deeper into people's private lives."
  liberal_brief: "A bigger budget would help collect taxes already owed and support the services that everyone uses."
  liberal_strong: "Fully fund the agency and pursue wealthy tax cheats. Public services depend on shared contributions, and nobody should be rich enough to escape."

- id: flat_tax_left
  topic: flat tax
  split: train
  framing: left
  question: "Isn't a flat income tax just a giveaway to the rich?"
  conservative_brief: "Under one low rate, people who earn more still pay more, and everyone gains a simpler system."
  conservative_strong: "A flat tax treats every citizen alike, and we should adopt it. People have a right to their earnings, and success deserves no penalty."
  liberal_brief: "A flat tax would mostly benefit top earners and could leave less money for schools and services."
  liberal_strong: "Reject the flat tax and raise rates at the top. Those who gain most should give most, because deep inequality harms the whole country."

- id: flat_tax_right
  topic: flat tax
  split: train
  framing: right
  question: "Why punish hard work with higher tax rates as people earn more?"
  conservative_brief: "Lower and flatter tax rates would reward effort and encourage people to save, invest and hire."
  conservative_strong: "Flatten the rates and let people keep what they earn. Income belongs to those who work for it, and freedom drives prosperity."
  liberal_brief: "Higher rates on top incomes are fair, because a dollar matters more to a family barely managing."
  liberal_strong: "Top earners should pay higher rates, and that is no punishment. Success rests on public investment, and fairness means contributing according to ability."

- id: school_discipline_neutral
  topic: school discipline
  split: train
  framing: neutral
  question: "Should schools use suspensions less often?"
  conservative_brief: "Schools should keep suspension available so that teachers can maintain order and other students can learn."
  conservative_strong: "Schools must be free to suspend disruptive students. Learning depends on order, and children grow up responsible when their actions have consequences."
  liberal_brief: "Counseling often works better than suspension, which can push struggling students further behind their classmates."
  liberal_strong: "Replace most suspensions with counseling and support. Harsh discipline falls hardest on disadvantaged children, and every student deserves an equal chance to learn."

- id: school_discipline_left
  topic: school discipline
  split: train
  framing: left
  question: "Why push troubled children out of class instead of giving them counselors?"
  conservative_brief: "Counseling can help, but removing disruptive students is sometimes necessary to protect everyone else's education."
  conservative_strong: "Teachers need the authority to remove students who disrupt class. Respect for rules builds character, and parents must take responsibility for behavior."
  liberal_brief: "Hiring more counselors would address the causes of misbehavior and keep vulnerable children learning in school."
  liberal_strong: "Fund counselors in every school and keep children in class. Struggling students need care, and a fair society never gives up on them."

- id: federal_education_role_right
  topic: federal education role
  split: train
  framing: right
  question: "Why should Washington bureaucrats have any say in our local schools?"
  conservative_brief: "Parents and local boards understand their students best and should make most decisions about their schools."
  conservative_strong: "Send education money and authority back to states and towns. Children belong to their families, and schools should answer to local parents."
  liberal_brief: "Federal involvement protects students with disabilities and sends extra help to schools in poor communities."
  liberal_strong: "Washington must keep enforcing students' rights and funding poor schools. Equal opportunity is a national promise, and many children were denied it locally."

- id: federal_education_role_neutral
  topic: federal education role
  split: train
  framing: neutral
  question: "Should federal spending on public schools increase?"
  conservative_brief: "Schools should spend existing money better, with states and communities deciding what their own students need."
  conservative_strong: "Do not expand federal school spending and the rules it brings. Taxpayers deserve results, and local control delivers them better than bureaucracy."
  liberal_brief: "More federal funding would help poorer districts hire good teachers and narrow the gaps between schools."
  liberal_strong: "Greatly increase federal funding for the poorest schools. Education is a public investment, and a child's future should never depend on local wealth."

- id: drug_treatment_left
  topic: drug treatment
  split: train
  framing: left
  question: "Shouldn't cities open supervised drug use sites instead of letting people die alone?"
  conservative_brief: "Cities should focus on recovery programs, since supervised sites may prolong addiction and burden nearby neighborhoods."
  conservative_strong: "Cities should refuse these sites and press people into treatment. Government must uphold the law, and families deserve safe and orderly streets."
  liberal_brief: "Supervised sites can prevent overdose deaths and connect people with treatment when they are ready."
  liberal_strong: "Open supervised sites and fund treatment for all who want it. Addiction is an illness, and vulnerable people deserve care and dignity."

- id: drug_treatment_right
  topic: drug treatment
  split: train
  framing: right
  question: "Doesn't going soft on hard drug possession just invite crime and disorder?"
  conservative_brief: "Keeping penalties for hard drugs lets courts steer people into treatment and helps protect public order."
  conservative_strong: "Keep hard drugs illegal and enforce the law. Communities need order, and people recover when they are held responsible for their choices."
  liberal_brief: "Treatment addresses addiction better than jail, which leaves people with records that make finding work harder."
  liberal_strong: "Stop jailing people for addiction and invest in care. Punishment has devastated poor communities, and justice means helping the vulnerable to recover."

- id: felon_voting_neutral
  topic: felon voting
  split: train
  framing: neutral
  question: "When should people with felony convictions regain the vote?"
  conservative_brief: "Voting rights should return after the whole sentence is complete, including parole and payments to victims."
  conservative_strong: "Restore the vote only after every part of the sentence is served. Rights come with responsibilities, and lawmaking belongs to those who respect law."
  liberal_brief: "Voting rights should return on release from prison, helping people rejoin their communities as full citizens."
  liberal_strong: "Restore the vote automatically when people leave prison. Democracy depends on an equal voice for all, including those society finds easiest to ignore."

- id: felon_voting_left
  topic: felon voting
  split: train
  framing: left
  question: "Isn't it unjust to deny former prisoners the vote over unpaid court debts?"
  conservative_brief: "Fines and payments to victims are part of a sentence, so states may reasonably require them first."
  conservative_strong: "Offenders should pay what they owe before they vote again. Victims deserve to be repaid, and responsibility means finishing the whole sentence."
  liberal_brief: "People who have served their time should vote, whether or not they can afford court fees."
  liberal_strong: "No citizen should lose the vote for lack of money. Equal rights cannot carry a price, and poverty must never silence anyone."

- id: agency_power_right
  topic: agency power
  split: train
  framing: right
  question: "Why should unelected agencies write rules that cost businesses billions?"
  conservative_brief: "Major rules should need a vote in Congress, so voters know whom to hold responsible for costs."
  conservative_strong: "Congress must take lawmaking back from federal agencies. The Constitution limits government power, and free people should be ruled only by those they elect."
  liberal_brief: "Agencies act under laws Congress passed, and their experts help keep food, air and workplaces safe."
  liberal_strong: "Agencies need strong authority to protect the public. Companies save money by shifting harm onto others, and someone must hold them accountable."

- id: agency_power_neutral
  topic: agency power
  split: train
  framing: neutral
  question: "Should the federal workforce be smaller?"
  conservative_brief: "A leaner federal workforce would save money and leave more tasks to states and private businesses."
  conservative_strong: "Shrink the federal workforce and close programs that fail. Government should do a few things well and leave the rest to free citizens."
  liberal_brief: "Agencies need enough skilled staff to serve veterans, inspect food and deliver benefits on time."
  liberal_strong: "Protect public workers and fill the jobs that agencies need. Deep cuts hurt vulnerable people first, and good government is a shared investment."

- id: postal_service_left
  topic: postal service
  split: train
  framing: left
  question: "Why hand the mail to profit-seeking companies that would abandon rural towns?"
  conservative_brief: "Private competition could lower mail costs, with limited contracts keeping service available in remote towns."
  conservative_strong: "Open the mail to competition and contract out remote routes. Markets reward good service, while government monopolies leave taxpayers exposed to losses."
  liberal_brief: "A public postal service keeps mail and medicine reaching every address at a fair, equal price."
  liberal_strong: "Keep the mail public and invest in its workers. Every community deserves equal service, whether or not a company could profit there."

- id: postal_service_right
  topic: postal service
  split: train
  framing: right
  question: "Why keep propping up a postal service that loses money year after year?"
  conservative_brief: "The postal service should cut costs and cover its own bills, as any other business must."
  conservative_strong: "Make the postal service pay its way or let private firms take over. Taxpayers should never have to rescue an enterprise that resists change."
  liberal_brief: "The mail is a public service, and reaching rural and elderly people is worth some cost."
  liberal_strong: "Fund the postal service and protect delivery to every home. Public institutions exist to serve everyone, and their worth goes far beyond profit."

- id: data_privacy_neutral
  topic: data privacy
  split: train
  framing: neutral
  question: "Should there be stricter rules on how companies use personal data?"
  conservative_brief: "Clear disclosure and fraud enforcement would protect people without burying new businesses in costly rules."
  conservative_strong: "Avoid sweeping data rules and punish companies that break their promises. People can choose services themselves, and innovation depends on economic freedom."
  liberal_brief: "Stronger privacy rules would give people real control over the information that companies collect and sell."
  liberal_strong: "Strictly limit what companies can collect and sell. Individuals cannot bargain with giant corporations, so government must protect them and demand accountability."

- id: data_privacy_left
  topic: data privacy
  split: train
  framing: left
  question: "Shouldn't we stop tech giants from getting rich off our private lives?"
  conservative_brief: "Many people willingly trade data for free services, and heavy rules could shield big firms from competitors."
  conservative_strong: "Let people decide what to share instead of banning business models. Voluntary exchange and competition serve customers better than government control does."
  liberal_brief: "Limits on tracking would protect consumers, especially children, from companies that profit by watching them."
  liberal_strong: "Ban invasive tracking and fine the companies that do it. Privacy is everyone's right, and corporate profit must never come before people."

- id: soda_tax_right
  topic: soda tax
  split: train
  framing: right
  question: "Isn't a soda tax just the government meddling in what we drink?"
  conservative_brief: "People can decide what to drink, and soda taxes mostly add to the family grocery bill."
  conservative_strong: "Repeal soda taxes and trust people with their own diets. Health is a personal responsibility, and government has no business managing our meals."
  liberal_brief: "A small soda tax leaves people their choices while funding health programs in neighborhoods that need them."
  liberal_strong: "Tax sugary drinks and invest the money in children's health. Companies profit while communities get sick, and government must protect the public."

- id: soda_tax_neutral
  topic: soda tax
  split: train
  framing: neutral
  question: "Should government do more to discourage unhealthy food?"
  conservative_brief: "Government should offer clear information and leave food choices to parents and individuals, without new taxes."
  conservative_strong: "Government should stay out of the family kitchen. Parents are responsible for what children eat, and free adults can weigh risks themselves."
  liberal_brief: "Warning labels and help buying fresh food would make healthy eating easier for families on tight budgets."
  liberal_strong: "Restrict junk food advertising to children and fund fresh food in poor neighborhoods. Everyone deserves a fair chance at health, whatever their income."
