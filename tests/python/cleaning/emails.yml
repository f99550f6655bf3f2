# Each case is a body, and the sentences that it must give.
outlook reply:
  body: |
    Hi Ana,

    The cargo left Santos on Friday.

    -----Original Message-----
    From: Ana Reis
    Sent: Monday, March 4, 2024 9:00 AM
    To: Bo Lind
    Subject: Cargo

    Where is the cargo now?
  gives: [The cargo left Santos on Friday.]

outlook block without a to line:
  body: |
    The cargo left Santos on Friday.
    ________________________________
    From: Ana Reis
    Sent: Monday, March 4, 2024 9:00 AM
    Subject: Cargo

    Where is the cargo now?
  gives: [The cargo left Santos on Friday.]

german outlook:
  body: "The cargo left on Friday.\n\nVon: Ana Reis\nGesendet: Montag\nAn: Bo\n\nWhere is it now?"
  gives: [The cargo left on Friday.]

gmail with a wrapped attribution and no marks:
  body: |
    We can take half of it.

    On Mon, Mar 4, 2024 at 9:00 AM Ana Reis <ana@example.com>
    wrote:

    Can you take the whole lot?
  gives: [We can take half of it.]

apple mail forward:
  body: |
    Worth a look before the vote.

    Begin forwarded message:

    > From: Ana Reis <ana@example.com>
    > Subject: Vote
    >
    > The vote is on Tuesday.
    It may slip by a day.
  gives: [Worth a look before the vote.]

lotus notes:
  body: "The rate is fine with me.\n\n\n\tAna Reis\n\t03/04/2024 09:00 AM\n\t\t To: Bo Lind/HOU/ACME\n\t\t cc: \n\t\t Subject: Rate\n\nIs the rate fine?"
  gives: [The rate is fine with me.]

replies between and below quotes:
  body: |
    On 4 March 2024 at 09:00, Ana Reis <ana@example.com> wrote:
    > Can you ship in May, before the port closes for its yearly
    repairs?
    > Please say soon.

    May is too early for the mill.

    > And the price?

    The price holds until June.
  gives: [May is too early for the mill., The price holds until June.]

a line that ends in wrote:
  body: "This is what the auditor wrote:\n\nThe reserve is too thin."
  gives: ["This is what the auditor wrote:", The reserve is too thin.]

hyphens and rules:
  body: |
    Two things came up today.
    - The lease ends in June
    -Rent goes up after that
    ______________________
    The landlord wants an answer.
    --------
    We should give one soon.
  gives:
    - Two things came up today.
    - The lease ends in June
    - -Rent goes up after that
    - The landlord wants an answer.
    - We should give one soon.

a disclaimer below a signature:
  body: |
    The hedge rolls off in March.

    Kind regards,
    Bo Lind
    Head of Treasury | Acme Ltd
    Tel: +44 20 7946 0000

    Acme gives no advice on tax, and nothing above should be read as such advice.
  gives: [The hedge rolls off in March.]

a signature without a sign-off:
  body: |
    The hedge rolls off in March.

    Bo Lind
    Head of Treasury
    (713) 555-0100
    bo@example.com

    This message is confidential and may be legally privileged. If you are not the
    intended recipient, delete it. Nobody here is bound by what it says.
  gives: [The hedge rolls off in March.]

a signature mark:
  body: "The hedge rolls off in March.\n\n-- \nBo Lind, who likes to keep things short"
  gives: [The hedge rolls off in March.]

a postscript:
  body: "The hedge rolls off in March.\n\nThanks,\nBo Lind\nTreasury\n\nP.S. The bank has changed its fee."
  gives: [The hedge rolls off in March., P.S. The bank has changed its fee.]

a sentence that gives a phone number:
  body: "The bank will confirm the fee by noon.\nTheir number is 212-555-0143.\n\nBo Lind\n212-555-0188"
  gives: [The bank will confirm the fee by noon., Their number is 212-555-0143.]

thanks at the start:
  body: "Thanks!\n\nBo told me that the bank has changed its fee.\n\nSent from my iPhone"
  gives: [Bo told me that the bank has changed its fee.]

an external sender banner:
  body: |
    CAUTION: This email originated from outside the organization. Do not click links or open attachments unless you know the sender.

    Our plant is shut until May.
  gives: [Our plant is shut until May.]

links and inline images:
  body: "The filing is at https://example.com/a?b=1. Ask ana@example.com for the [cid:image1.png] chart<https://example.com/c> today."
  gives: [The filing is at., Ask for the chart today.]

abbreviations and numbers:
  body: >
    Mr. Lind of Acme Inc. said U.S. sales rose 3.5% vs. last year. They fell in the U.K. We
    asked J. P. Reis... and he agreed. Was it No. 2? "Yes." That was all.
  gives:
    - Mr. Lind of Acme Inc. said U.S. sales rose 3.5% vs. last year.
    - They fell in the U.K.
    - We asked J. P. Reis... and he agreed.
    - Was it No. 2?
    - '"Yes."'
    - That was all.

lower case:
  body: "sold the may calls. will buy them back friday"
  gives: [sold the may calls., will buy them back friday]

lists:
  body: |
    Open items:
    1. Sign the lease before the landlord offers the whole floor to another
       tenant
    2) Pay the deposit
    • Order the desks
  gives:
    - "Open items:"
    - Sign the lease before the landlord offers the whole floor to another tenant
    - Pay the deposit
    - Order the desks

names and tables:
  body: |
    These people have signed.

    Reis, Ana; Lind, Bo; Sato, Ken; Diaz, Eva

    Q1 1,204.50 1,311.75 1,420.00
  gives: [These people have signed.]

symbols and accents:
  body: "Nestlé’s M&A team\u00a0says 5G costs < 3% and > 1%.\r\n東京の売上は増えました。"
  gives: ["Nestlé's M&A team says 5G costs < 3% and > 1%.", 東京の売上は増えました。]

plain text that speaks of tags:
  body: "The page breaks at each <br> tag.\n\nPlease fix it.\n\nFrom: Ana\nSent: Monday\n\nIt is broken."
  gives: [The page breaks at each tag., Please fix it.]

a paragraph below the signature:
  body: |
    We have an opening on the desk.

    Regards,
    Ana
    Head of Trading
    Example Energy

    The desk answers for the physical and financial side of every scheduled trade, keeps the records that explain each interruption of supply, and settles the disputes that customers raise about their monthly bills.
  gives:
    - We have an opening on the desk.
    - >-
      The desk answers for the physical and financial side of every scheduled trade, keeps the
      records that explain each interruption of supply, and settles the disputes that customers
      raise about their monthly bills.

an aside at the very end:
  body: "The plant is shown here [image: plant.png]."
  gives: [The plant is shown here.]

html from outlook:
  body: >
    <html><head><title>Re</title><style><!-- p.MsoNormal {font-family:"Calibri";} --></style>
    <!--[if gte mso 9]><xml><o:shapedefaults spidmax="1026" /></xml><![endif]--></head>
    <body><p class=MsoNormal>Hi Ana,<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
    <p class=MsoNormal><span style='font-size:11pt'>Nestl&eacute;&#8217;s R&amp;D
    bud<b>get</b> is &lt; &#x20AC;5m.</span></p><ul><li>Cut travel</li><li>Keep hiring</li></ul>
    <div style="border-top:solid"><p><b>From:</b> Ana Reis<br><b>Sent:</b> Monday<br>
    <b>Subject:</b> Budget</p></div><p>What is the budget?</p></body></html>
  gives: [Nestlé's R&D budget is < €5m., Cut travel, Keep hiring]

html with replies between quotes:
  body: >
    <div dir="ltr"><div class="gmail_attr">On Mon, Mar 4, 2024 at 9:00 AM Ana &lt;<a
    href="mailto:ana@example.com?a=1&b=2">ana@example.com</a>&gt; wrote:<br></div>
    <blockquote><div>Can you <b>ship</b> in May?</div><blockquote>It is urgent.</blockquote>Say
    soon.</blockquote><div>May is too early.</div><script>alert("no")</script></div>
  gives: [May is too early.]

html fragment:
  body: "Prices <b>rose</b> again.<br><br>We should hedge.<br>"
  gives: [Prices rose again., We should hedge.]
