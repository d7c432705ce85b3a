title: Explanation of benefits | Claim Summary | Your Claim Was Processed
style: bill
rules: [{ sum: [services.billed], equals: charged }]
blocks:
  - is: letterhead
    items: |
      payer! ; text {place} Health Plan | {insurer} ; Insurer | Health plan ; The plan that processed the claim.
      payer_address ; address ; Address
  - is: parties
    addressee: true
    items: |
      subscriber! ; person ; Subscriber | Member | Enrollee ; Who holds the plan, not the patient.
      subscriber_address! ; address ; ^Address | Address
  - is: pairs
    heading: Claim details
    items: |
      patient! ; person ; Patient name | Patient | Services for | Claim for ; Who was treated.
      member ; id ; Member ID | ID number | Subscriber ID | Identification no ; The member's number, not the group's.
      group ; id ; Group number | Group ID
      claim! ; id ; Claim number | Claim no | Claim ID | Control number ; The claim's number.
      provider ; text {person}, MD | {place} Clinic ; Provider | Provider name | Rendered by | Doctor or facility ; Who gave the care.
      received ; date -12 -6 ; Date received
      processed ; date 0 0 ; Date processed | Processed on | Finalized ; The day the claim was settled.
  - is: table
    name: services
    heading: Services | Claim lines
    rows: [1, 8]
    sums: [billed, allowed, paid]
    items: |
      date! ; date -50 -15 ; Service date | Date of service | DOS ; The day of care.
      service! ; text Office visit | Laboratory panel | X-ray, chest, 2 views | Physical therapy, each 15 minutes | Vaccine | Ultrasound ; Service | Description | Type of service ; What was done.
      code ; text 9#### ; Code | Procedure code
      billed! ; money 40 900 ; Amount billed | Charges | Provider charged | Billed ; What the provider asked.
      allowed ; money = billed * 0.7 ; Amount allowed | Plan rate
      paid! ; money = allowed * 0.8 ; Plan paid | Paid | Benefit amount ; What the plan paid.
      remark? ; text ?? ; Note | Remark code
  - is: totals
    items: |
      charged! ; money = services.billed ; Total billed | Total charges | Claim total ; All that the provider asked.
  - is: pairs
    items: |
      owed ; money = services.allowed - services.paid ; Patient responsibility | You owe | Your share | Amount you may be billed ; What the patient must pay.
      saved ; money = charged - services.allowed ; You saved | Plan discount
  - is: matrix
    heading: Your plan year
    columns: [Annual limit | Maximum, Met so far | Applied]
    items: |
      deductible ; limit 1500|3000 ; Deductible | Individual deductible ; The patient's yearly deductible.
      met ; money 50 1400 ; Deductible met ; How much of the individual deductible is met.
      pocket ; limit 6000|8000 ; Out-of-pocket
      spent ; money 1400 3000 ; Met
  - { is: notes, text: This is not a bill. | Your provider may bill you for the patient responsibility. | Quote the claim number in any appeal. }
