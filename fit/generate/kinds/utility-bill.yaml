title: Utility bill | Your Energy Bill | Electric Service Statement
style: bill
languages: [en-US, en-US, en-GB]
rules: [{ order: [start, end] }, { sum: [charges.amount], equals: current }]
blocks:
  - is: letterhead
    items: |
      utility! ; text {place} Power & Light | {place} Energy {legal_form} | City of {town} Utilities ; Utility | Provider ; The company that supplies the service.
      outage ; phone ; Report an outage | Customer care
  - is: pairs
    items: |
      account! ; account_id ; Account number | Account | Customer account no | Your account ID ; The customer's account, not the meter.
      billed ; date 0 0 ; Bill date | Statement date | Date mailed | Issued on ; The day the bill was made.
      due! ; date 15 25 ; Due date | Pay by | Date due | Current charges due by ; The last day to pay.
  - is: parties
    addressee: true
    items: |
      customer! ; anyone ; Customer name | Account holder | Service for ; Who must pay the bill.
      customer_address! ; address ; ^Mailing address | Mail to
  - { is: repeat, text: total | due }
  - is: totals
    heading: Account summary | Your bill at a glance
    items: |
      previous ; money 60 400 ; Previous balance | Amount of last bill | Prior balance ; The amount of the last bill.
      payment ; deduction = previous * 0.9 ; Payment received | Payments - thank you
      current ; money = charges.amount ; Current charges | New charges | Total current charges | Charges this period ; Charges for this period alone.
      total! ; money = previous - payment + current ; Amount due | Total amount due | Total due | Please pay | Total you owe by {due} ; All that is to be paid on time, not the late amount.
      late ; money = total * 1.05 ; Amount due after {due} | Amount if paid late
  - { is: notes, heading: Ways to pay | Messages, text: Pay online or by phone with your account number. | Your usage was <2-30>% lower than last year. | A late charge applies to any amount due that is unpaid after the due date. | Budget billing would cost <60-200>.00 a month. }
  - is: pairs
    heading: Meter and usage | Service details
    items: |
      premises ; address ; Service address | Supply address | Premises | Service location ; Where the service is supplied, not the mailing address.
      meter ; id ; Meter number | Meter | Meter ID | Meter serial ; The meter's number.
      period ; range start end ; Billing period | Service period | Service dates | Service from
      start ; date -35 -32 ; Service start | Previous read date | From ; The first day billed.
      end ; date -4 -2 ; Service end | Current read date | To ; The last day billed.
      usage ; integer 200 2400 kWh ; Usage | Total usage | Energy used | Billed consumption ; Energy used in this period, not last year.
      before ; integer 200 2400 kWh ; Usage last year | Average usage
      next ; date 26 30 ; Next read date
  - is: table
    name: charges
    heading: Charges | Details of current charges
    rows: [3, 8]
    sums: [amount]
    sections: Supply | Delivery | Taxes and fees
    items: |
      description! ; text Basic service charge | Energy, first <300-600> kWh | Distribution | Fuel cost adjustment | Renewable program surcharge under rider <2-40> | Transmission | City franchise fee | Meter rental ; Description | Charge | Item ; What is charged.
      tariff? ; text ??-## ; Rate code | Schedule
      amount! ; money 2 90 ; Amount | Cost | Total ; The amount of the charge.
  - { is: stub, text: account | due | total | late }
