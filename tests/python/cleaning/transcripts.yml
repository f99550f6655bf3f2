# Each case is a body, and the `speaker: sentence` lines that it must give.
name and colon:
  body: |
    Ana Reis: Freight costs doubled. Here is why: the canal is shut.

    Lind, Bo: We can pass that on.

    Speaker 3: Not in Europe.
  gives:
    - "Ana Reis: Freight costs doubled."
    - "Ana Reis: Here is why: the canal is shut."
    - "Lind, Bo: We can pass that on."
    - "Speaker 3: Not in Europe."

times and roles:
  body: |
    [00:00:04] Ana Reis (CFO): Freight costs doubled.
    [00:00:09] Bo van Lind, Acme Bank: Can you pass that on?
    Ana Reis (00:15): Only in part.
  gives:
    - "Ana Reis: Freight costs doubled."
    - "Bo van Lind: Can you pass that on?"
    - "Ana Reis: Only in part."

names as people type them into a meeting:
  body: |
    ana reis: freight costs doubled
    Bo's iPhone: can we pass that on
    ana reis: only in part
    Bo's iPhone: that will hurt
    Élise Noël: it always does
  gives:
    - "ana reis: freight costs doubled"
    - "Bo's iPhone: can we pass that on"
    - "ana reis: only in part"
    - "Bo's iPhone: that will hurt"
    - "Élise Noël: it always does"

capitals and a full stop, wrapped, with page headers:
  body: |
    Meeting of the Rates Committee
    March 4, 2024

    CHAIR REIS. Good morning. The staff expects inflation to slow over the

    March 4, 2024          1 of 3

    Rates Committee

    rest of the year, and it has cut its forecast for the growth of real
    GDP. That is a change from January.
    MR. LIND. I doubt it. Wages in my district are rising faster than in the

    March 4, 2024          2 of 3

    Rates Committee

    United States as a whole. [Laughter]
    VICE CHAIR McCOY.  OK. So do I.

    March 4, 2024          3 of 3

    Rates Committee

    CHAIR REIS. Then we shall wait.
  gives:
    - "CHAIR REIS: Good morning."
    - "CHAIR REIS: The staff expects inflation to slow over the rest of the year, and it has cut its forecast for the growth of real GDP."
    - "CHAIR REIS: That is a change from January."
    - "MR. LIND: I doubt it."
    - "MR. LIND: Wages in my district are rising faster than in the United States as a whole."
    - "VICE CHAIR McCOY: OK."
    - "VICE CHAIR McCOY: So do I."
    - "CHAIR REIS: Then we shall wait."

a hearing:
  body: |
    Senator REIS. Did the bank know of the losses?
    Mr. Lind. It did not. Mr. Sato told us in May.
    The CHAIRMAN. The time has expired.
  gives:
    - "Senator REIS: Did the bank know of the losses?"
    - "Mr. Lind: It did not."
    - "Mr. Lind: Mr. Sato told us in May."
    - "The CHAIRMAN: The time has expired."

name alone on a line:
  body: |
    Acme Corp. (NYSE:ACM) Q1 2024 Earnings Call March 4, 2024 9:00 AM ET
    Company Participants
    Ana Reis - Chief Financial Officer
    Conference Call Participants
    Bo Lind - North Bank, Inc.
    Operator
    Welcome to the call. [Operator Instructions]
    Ana Reis
    Today we will make forward-looking statements. They rest on what we know now. Actual results may differ materially.
    Margins rose [ph] in every region (inaudible) this year.
    Europe: that was the surprise of the quarter.
    Question-and-Answer Session
    Operator
    Our first question comes from Bo Lind.
    Bo Lind - North Bank, Inc.
    Thanks, Ana
    Will that last?
    A - Ana Reis
    Yes.
  gives:
    - "Ana Reis: Margins rose in every region this year."
    - "Ana Reis: Europe: that was the surprise of the quarter."
    - "Bo Lind: Thanks, Ana Will that last?"
    - "Ana Reis: Yes."

between rules:
  body: |
    ==========
    Corporate Participants
    ==========
     * Ana Reis
       Acme, Inc. - CFO
    ==========
    Presentation
    ==========
    ----------
    Operator    [1]
    ----------
    Please go ahead.
    ----------
    Ana Reis,  Acme, Inc. - CFO    [2]
    ----------
    <Sync id="L1" time="00:00:05"/>Orders fell in March.
    ----------
    Disclaimer
    ----------
    The publisher makes no promise that this record is right.
  gives: ["Ana Reis: Orders fell in March."]

teams document:
  body: |
    Weekly Planning
    March 4, 2024, 9:00AM

    Ana Reis started transcription

    Ana Reis   0:03
    Orders fell in March.

    Lind, Bo   1:02:10
    and they fell again in April
  gives: ["Ana Reis: Orders fell in March.", "Lind, Bo: and they fell again in April"]

name and colon above the speech:
  body: "Moderator:\nPlease begin.\n\nAna Reis:\nOrders fell in March.\n\nBo:\nThey did."
  gives: ["Ana Reis: Orders fell in March.", "Bo: They did."]

no speakers:
  body: "Orders fell in March and\nin April. Nobody knows why.\n\nNote: the audit starts soon."
  gives: ["Orders fell in March and in April.", Nobody knows why., "Note: the audit starts soon."]

html:
  body: "<p><b>Ana Reis:</b> Orders fell in March.</p><p><b>Bo Lind:</b> Ours did too.</p>"
  gives: ["Ana Reis: Orders fell in March.", "Bo Lind: Ours did too."]
