title: Auto policy declarations | Declarations Page | Personal Auto Policy Renewal
style: bill
rules: [{ order: [start, end] }]
blocks:
  - is: letterhead
    items: |
      carrier! ; insurer ; Insurer | Insurance company | Underwritten by ; The company that issues the policy, not the agency.
      claims ; phone ; Claims | To report a claim
  - is: pairs
    items: |
      policy! ; id ; Policy number | Policy no | Policy | Your policy ID ; The number of this policy, not the one before.
      prior ; id ; Prior policy number | Renewal of
      period ; range start end ; Policy period | Policy term | Coverage period | In force
      start! ; date 10 10 ; Effective date | Coverage begins | Inception | Effective ; The day cover starts.
      end ; date 192 192 ; Expiration date | Coverage ends | Expires | Expiry ; The day cover ends.
      issued ; date 0 0 ; Date issued | Process date
  - is: parties
    addressee: true
    items: |
      insured! ; person ; Named insured | Policyholder | Insured | Named insured and mailing address ; The policyholder's name, without the address.
      insured_address ; address ; Mailing address | ^Address ; The policyholder's address.
      agent ; text {place} Insurance Agency | {person} ; Agent | Agency | Your agent | Producer ; The agent who services the policy.
      agent_address! ; address ; ^Address | Office
      agent_phone ; phone ; Phone
      lender ; bank ; Loss payee | Lienholder | Additional insured
  - is: table
    name: vehicles
    heading: Vehicles | Insured vehicles | Covered autos
    rows: [1, 4]
    items: |
      position ; position ; Veh | No.
      built! ; text 20<10-19> ; Year | Model year | Yr ; The model year.
      model! ; text {vehicle.manufacturer} {vehicle.model} ; Make and model | Vehicle | Make/Model | Description ; Make and model, without the year.
      vin ; text {vehicle.vin} ; VIN | Vehicle ID number | Serial number ; The vehicle's identification number.
      use ; text Commute | Pleasure | Business ; Use
  - is: matrix
    heading: Coverages | Coverage and limits
    columns: [Limit | Limit of liability, Deductible | Ded., Premium | Cost]
    items: |
      injury! ; limit 50000|100000|250000 ; Bodily injury limit | Bodily injury | Bodily injury liability | A. Liability - BI ; The limit for bodily injury, not its premium.
      a ; text None | - ; Deductible
      b ; money 90 500 ; Premium
      damage ; limit 25000|50000|100000 ; Property damage limit | Property damage | Property damage liability ; The limit for damage to others' property.
      c ; text None | - ; Deductible
      d ; money 60 300 ; Premium
      uninsured ; limit 25000|30000 ; Uninsured motorist bodily injury | Uninsured motorist property damage
      e ; limit 200|250 ; Deductible
      f ; money 20 90 ; Premium
      collision ; text Actual cash value | ACV ; Collision
      deductible ; limit 250|500|1000 ; Collision deductible ; The deductible for collision.
      cost ; money 100 600 ; Collision premium ; The premium for collision cover.
  - is: totals
    items: |
      savings ; money 20 200 ; Total discounts | Premium savings
      premium! ; money = b + d + f + cost ; Total premium | Policy premium | Total 6 month premium | Premium for this term ; The premium for the whole term, not an instalment.
      monthly ; money = premium / 6 ; Monthly premium | Installment amount
  - { is: notes, text: This is not a bill. | Cover begins at 12:01 a.m. at the address of the named insured. | Insurance applies only where a premium or limit is shown. }
