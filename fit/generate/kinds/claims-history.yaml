title: Claims history | Loss Experience Report | Claim Listing by Policy
style: bill
rules: [{ sum: [claims.incurred], equals: total }]
blocks:
  - is: letterhead
    items: |
      carrier! ; insurer ; Insurer | Carrier ; The company that reports the claims.
  - is: pairs
    items: |
      insured! ; org ; Insured | Named insured | Account name | Policyholder ; The business that is covered.
      policy! ; id ; Policy number | Policy | Contract no ; The policy's number.
      period ; range start end ; Policy period | Term | Policy dates
      start ; date -400 -400 ; Effective date | Inception ; The first day of the policy.
      end ; date -35 -35 ; Expiration date | Expiry ; The last day of the policy.
      valued ; date -5 -2 ; Valuation date | Valued as of | Losses as of ; The day at which claims are valued, not the run date.
      run ; date 0 0 ; Run date | Printed
      broker ; org ; Broker | Agency | Producer ; The insured's broker.
  - is: table
    name: claims
    heading: Claims | Claim detail
    rows: [2, 22]
    sums: [incurred, paid, reserve]
    sections: General liability | Property | Automobile
    items: |
      claim! ; text ??####### ; Claim number | Claim | File no ; The claim's number.
      lost! ; date -390 -80 ; Date of loss | Loss date | Accident date ; The day of the loss, not of its report.
      reported ; date -79 -40 ; Date reported | Report date
      cause ; text Slip on wet floor | Water leak above the store room damaged stock | Rear-end collision | Theft of tools ; Cause | Description
      status ; text Open | Closed | Reopened ; Status | Claim status ; Whether it is open.
      paid! ; money 100 30000 ; Paid | Total paid
      reserve? ; money 100 9000 ; Reserve | Outstanding
      incurred! ; money = paid + reserve ; Incurred | Total incurred | Net incurred ; Paid and reserved together.
  - is: totals
    items: |
      total! ; money = claims.incurred ; Total incurred | Grand total | Policy total | Report totals ; The incurred amount of all claims.
