title: Credit card statement | Card Account Statement | Rewards Card
style: bill
blocks:
  - is: letterhead
    items: |
      issuer! ; bank ; Card issuer | Bank ; The bank that issued the card.
      issuer_address ; address ; Address
  - is: pairs
    heading: Payment information
    items: |
      due! ; date 21 25 ; Payment due date | Due date | Pay by | Payment must reach us by ; The day by which the minimum must be paid.
      minimum ; money 25 90 ; Minimum payment | Minimum due | Minimum payment due | Total minimum amount due ; The least that must be paid, not the new balance.
      closing ; date 0 0 ; Closing date | Statement date | Statement closing date | Cycle ends ; The last day of this billing cycle.
      next ; date 30 31 ; Next closing date
      member ; account_id ; Account number | Member number | Acct ; The number of the card account.
  - { is: repeat, text: owed | minimum }
  - is: totals
    heading: Summary of account activity | Account summary
    items: |
      previous! ; money 300 4000 ; Previous balance | Last balance | Balance forward ; What was owed on the last statement.
      payments ; deduction = previous * 0.8 ; Payments | Payments and credits | Payments received ; Payments in this cycle, negative only if printed so.
      purchases ; money = charges.amount ; Purchases | New charges | Purchases and adjustments ; The total of new purchases.
      interest? ; money 2 60 ; Interest charged | Finance charge ; Interest for this cycle, not for the year.
      owed! ; money = previous - payments + purchases + interest ; New balance | Statement balance | Total balance | New balance as of {closing} ; What is owed now.
  - is: parties
    addressee: true
    items: |
      holder! ; person ; Cardholder | Card member | Prepared for ; The person who holds the card.
      holder_address! ; address ; ^Address | Address
  - is: matrix
    heading: Your limits
    columns: [Limit | Total, Available | Unused]
    items: |
      limit! ; limit 9000|12000|15000 ; Credit limit | Credit line | Credit ; The whole credit limit, not what is available or the limit for cash.
      free ; money 1000 5000 ; Available credit ; The credit still unused.
      cash ; limit 1000|2000 ; Cash advance | Cash credit line
      cash_free ; money 100 900 ; Available cash
  - is: table
    name: charges
    heading: Purchases | Transactions | New charges
    rows: [3, 28]
    sums: [amount]
    sections: "Card ending #### | Additional card #### | Virtual card ####"
    items: |
      date! ; date -30 -3 yearless ; Transaction date | Trans date | Date of sale ; The day of the purchase, not of its posting.
      posted ; date -2 0 yearless ; Post date | Posting date
      merchant! ; text {shop} {town} {state} | {shop} | {org} + Order ######## ; Merchant | Description | Merchant name or description ; Where the card was used.
      reference ; text ####??###### ; Reference number
      amount! ; money 3 300 ; Amount | Charge ; The amount charged.
  - is: notes
    text: If we do not get your minimum payment by the due date, you may pay a late fee of up to $39.00. | Total interest charged in {year} was $<10-400>.<10-99>. | Paying only the minimum, you would clear the new balance in <3-19> years.
  - { is: stub, text: member | due | owed | minimum }
