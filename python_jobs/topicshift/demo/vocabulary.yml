# The demo's sentences are frames filled with two or three phrases of one subject.
frames:
  - "We have been through {a} again, and we keep coming back to {b} and {c}."
  - "There is more to do on {a}, because {b} did not make it into {c}."
  - "If nothing moves on {a}, we will have to go back to {b} and {c}."
  - "Could you say more about {a} and what that would do to {b}?"
  - "My take is that {a} should come before {b}, whatever becomes of {c}."
  - "We put {a} next to {b}, and the only thing off was {c}."
  - "Most of what we see in {a} is down to {b} rather than {c}."
  - "Nobody has been through {a} since we last went over {b}."
  - "I would not touch {a} until we have more on {b} and {c}."
  - "What we did with {a} should also do for {b}, though not for {c}."
  - "I am less worried about {a} and {b} than about {c}."
  - "We will get {a} done first, and then take up {b} along with {c}."
openings: ["", "", "", "So far, ", "For now, ", "As before, ", "Even so, ", "On the whole, ", "Meanwhile, ", "All the same, "]

subjects:
  tariffs: [the import tariffs, the steel tariffs, the new customs duties, the tariff exemption request, the tariff surcharge, the trade war, the retaliatory tariffs, the customs broker's duty estimate, the tariff rate on Chinese imports, the import duty refund]
  ransomware: [the ransomware attack, the network breach, the stolen passwords, the malware on the servers, the cyber security audit, the hackers' ransom demand, the phishing attack, the firewall logs, the breach notification, the ransomware recovery plan]
  remote work: [the remote work policy, the home office stipend, the hybrid work schedule, the return to the office, the remote staff survey, the work from home rules, the remote onboarding, the hybrid office days, the remote working allowance, the home office equipment]
  hiring: [the open engineering positions, the candidate interviews, the recruiting pipeline, the job offers, the graduate hiring plan, the recruiter's shortlist, the hiring budget, the interview panel, the job postings, the candidate references]
  freight: [the ocean freight rates, the container shortage, the port congestion, the trucking capacity, the shipping delays, the freight contracts, the container bookings, the shipping lanes, the rail freight schedule, the cargo backlog at the port]
  pricing: [the price increase, the list prices, the customer discounts, the new price book, the competitor's pricing, the volume discount tiers, the pricing model, the promotional prices, the price concessions, the discount approvals]
  debt: [the bond refinancing, the revolving credit facility, the loan covenants, the interest expense, the debt maturities, the credit rating, the term loan, the bond coupon, the lenders' syndicate, the debt repayment schedule]
  dividends: [the quarterly dividend, the share buyback, the dividend payout ratio, the stock repurchase program, the special dividend, the shareholder returns, the buyback authorization, the dividend yield, the repurchased shares, the dividend record date]
  cloud: [the cloud migration, the data center lease, the cloud hosting bill, the database upgrade, the cloud storage tier, the software platform rollout, the cloud computing capacity, the legacy database, the hosting provider, the cloud software licenses]
  litigation: [the patent lawsuit, the court hearing, the settlement talks, the jury trial, the plaintiff's motion, the appeal court ruling, the litigation reserve, the witness depositions, the judge's order, the class action lawsuit]
  factory: [the assembly line, the factory downtime, the plant maintenance, the machine tooling, the production shifts, the factory robots, the manufacturing yield, the plant expansion, the assembly plant output, the welding machines]
  advertising: [the advertising campaign, the brand relaunch, the television commercials, the social media ads, the marketing agency, the brand awareness study, the online advertising spend, the marketing slogan, the billboard ads, the campaign launch video]
  taxes: [the effective tax rate, the income tax return, the deferred tax assets, the research tax credit, the tax deductions, the state tax filing, the tax provision, the corporate income tax, the tax loss carryforward, the property tax bill]
  emissions: [the carbon emissions target, the solar panels, the renewable energy contract, the climate disclosure, the carbon offsets, the greenhouse gas inventory, the wind power purchase, the sustainability goals, the emissions reductions, the clean energy credits]
  benefits: [the health insurance plan, the dental coverage, the medical claims, the insurance premiums, the prescription drug benefit, the health plan enrollment, the medical deductible, the wellness benefits, the hospital network, the vision insurance]
  currency: [the weaker euro, the currency hedges, the exchange rates, the strong dollar, the yen exposure, the foreign exchange losses, the currency swaps, the peso devaluation, the dollar forward contracts, the currency translation effect]

first_names: [Amara, Bennett, Carla, Dmitri, Elena, Farid, Greta, Hugo, Imogen, Jonas, Keiko, Lionel, Marta, Nikhil, Odette, Pavel]
last_names: [Abernathy, Bellweather, Castellano, Dunmore, Eastwick, Fairbairn, Galloway, Hartigan, Ingersoll, Jablonski]
companies: [Alderbrook Tools, Brightwater Foods, Cindervale Motors, Dunhaven Retail, Elmsworth Devices, Foxmere Textiles, Glenarden Chemicals, Harrowgate Toys]
