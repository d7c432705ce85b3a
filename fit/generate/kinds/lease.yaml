title: Residential lease | Lease Summary | Tenancy Agreement - Key Terms
style: form
languages: [en-US, en-GB]
rules: [{ order: [start, end] }]
blocks:
  - { is: notes, text: The landlord lets the premises to the tenant on the terms below. | Read every term before you sign this lease. }
  - is: parties
    items: |
      landlord! ; anyone ; Landlord | Lessor | Owner | Landlord (the "Owner") ; Who lets the property, not the agent.
      landlord_address ; address ; ^Address | Address for notices
      tenant! ; person ; Tenant | Lessee | Resident | Tenant(s) ; Who rents the property.
      tenant_phone ; phone ; Tenant phone | ^Phone ; The tenant's telephone.
      agent ; org ; Landlord's agent | Managed by
      agent_phone ; phone ; ^Phone | Tel
  - is: pairs
    heading: Premises and term
    items: |
      premises! ; address ; Property address | Premises | Leased premises | Dwelling ; The address of what is rented.
      period ; range start end ; Lease term | Term | Tenancy period
      start! ; date 10 10 ; Start date | Commencement date | Lease begins ; The first day of the lease.
      end ; date 374 374 ; End date | Expiration date | Lease ends ; The last day of the lease.
      keys ; date 7 9 ; Key collection date | Inspection date
      notice ; integer 30|60|90 ; Notice days | Days of notice | Notice period (days) ; Days of notice to end the lease.
      pets ; boolean ; Pets allowed | Pets | Are animals permitted? ; Whether pets may be kept.
  - is: totals
    heading: Money | Rent and deposits
    items: |
      rent! ; money 700 4000 ; Monthly rent | Rent | Base rent per month | Rent, payable monthly in advance ; The rent for a whole month.
      part ; money = rent * 0.4 ; Prorated rent | Part-month rent
      deposit ; money = rent * 1.5 ; Security deposit | Deposit | Damage deposit ; The main deposit, not that for keys.
      key ; money 25|50|100 ; Key deposit | Parking rent
      late ; money 35|50|75 ; Late fee | Late charge | Charge for late rent ; The fee for paying late.
  - { is: notes, heading: Other terms, text: Rent is due on the first day of each month. | The security deposit is returned within 30 days of the end date. | The tenant pays a fee of 25.00 for each returned payment. | The landlord may enter after 24 hours of notice. }
