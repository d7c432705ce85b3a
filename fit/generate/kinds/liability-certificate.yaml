title: Certificate of insurance | Evidence of Liability Cover | Confirmation of Coverage
style: form
blocks:
  - is: pairs
    items: |
      issued! ; date 0 0 ; Issue date | Date | Date issued | Certificate date ; The day the certificate was issued.
      number ; id ; Certificate number | Certificate no | Cert ID ; The certificate's number, not the policy's.
      revision ; integer 1 4 ; Revision number
  - { is: notes, text: This paper gives the certificate holder no rights and changes no policy. | The insured named below holds the policies listed for the period shown. | Limits shown may have been reduced by claims. }
  - is: parties
    items: |
      producer! ; text {place} Insurance Brokers {legal_form} ; Producer | Broker | Agency ; The broker's name, without its address.
      producer_address! ; address ; ^Address | Address
      producer_phone ; phone ; Producer phone | ^Phone ; The broker's telephone, not its fax.
      producer_fax ; phone ; Fax
      insured! ; org ; Insured | Named insured | Name and address of insured ; The business that is covered.
      insured_address ; address ; Insured address | ^Address ; The address of the insured.
  - is: table
    name: policies
    heading: Policies | Coverages
    rows: [2, 5]
    items: |
      cover! ; text Commercial general liability | Automobile liability | Umbrella | Workers compensation and employers liability | Professional | Cyber ; Type of insurance | Coverage | Line ; The kind of cover.
      carrier ; insurer ; Insurer | Company
      policy! ; id ; Policy number | Policy no | Contract ; The policy's number.
      from! ; date -200 -10 ; Effective date | Policy eff | From ; The day it starts.
      to! ; date 165 355 ; Expiration date | Policy exp | To ; The day it ends.
  - is: totals
    heading: General liability limits | Limits
    items: |
      occurrence ; limit 500000|1000000 ; Each occurrence | Per occurrence | Any one occurrence ; The limit for one occurrence.
      rented ; limit 50000|100000 ; Damage to premises (each occurrence) | Fire damage
      medical ; limit 5000|10000 ; Medical expense | Med exp (one person) | Medical payments ; The limit for medical expenses.
      aggregate ; limit 2000000|3000000 ; General aggregate | Aggregate limit | Gen. agg. ; The general aggregate, not that for products.
      products ; limit 1000000|4000000 ; Products aggregate | Completed operations aggregate
  - is: pairs
    items: |
      basis ; enum Occurrence | Claims made ; Coverage basis | Form | Trigger ; On what basis the cover responds.
      waiver ; boolean ; Waiver of subrogation | Subrogation waived ; Whether subrogation is waived.
  - is: parties
    items: |
      holder! ; org ; Certificate holder | Issued to | Holder ; To whom the certificate is given.
      holder_address! ; address ; ^Address | Address
  - { is: notes, heading: Cancellation, text: Notice goes to the certificate holder if a policy ends before its expiration date. }
