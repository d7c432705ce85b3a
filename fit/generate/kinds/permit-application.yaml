title: Building permit application | Application for a Permit to Build | Construction Permit Request
style: form
blocks:
  - is: letterhead
    items: |
      authority! ; text City of {town} | {place} County Building Department ; Authority | Issuing office ; The office that receives the application.
      office ; phone ; Phone | Inspections
  - is: pairs
    heading: Project | Section A. The work
    items: |
      site! ; address ; Site address | Project address | Job location | Address of the work ; Where the work is done, not the owner's address.
      parcel ; text ###-###-## ; Parcel number | APN | Tax lot ; The number of the land parcel.
      work ; enum New | Addition | Repair | Demolition ; Type of work | Work class | Permit for ; The kind of work.
      cost ; limit 5000 400000 ; Estimated cost | Valuation | Value of work, with labor ; The cost of the work, not the fee.
      area ; integer 100 6000 ; Floor area | New area (sq ft) | Square footage ; The area that is built.
      lot ; integer 6000 30000 ; Lot area
      scope ; text Replace the roof covering and gutters, and repair damaged sheathing as it is found | Rear deck with stairs | Convert the garage to an office with a new window and heating ; Description of work | Scope | Describe the project ; What will be done.
  - is: pairs
    heading: Property owner | Owner
    items: |
      owner! ; person ; Owner name | Property owner | Owner of record | ^Name ; Who owns the property.
      owner_phone ; phone ; Owner phone | Owner's daytime telephone | ^Phone ; The owner's telephone.
      owner_address ; address ; Owner's mailing address | ^Address
  - is: pairs
    heading: Contractor | General contractor
    items: |
      contractor! ; org ; Contractor | Contractor name | Contractor's business name | ^Name ; The firm that does the work.
      builder_phone ; phone ; Contractor phone | ^Phone
      licence ; id ; License number | State license | Contractor lic. # | ^License no ; The contractor's license.
      expires ; date 60 600 ; License expiration date | ^Expires
  - { is: notes, text: The owner or contractor must post the permit at the site address. | Print clearly. A permit lapses 180 days from the date of issue. }
  - is: pairs
    heading: Office use only
    items: |
      permit ; id ; Permit number | Permit no | File no ; The number that the office gave.
      fee ; money 60 900 ; Permit fee | Fee paid | Fee ; The fee for the permit.
      review ; money 20 300 ; Plan review fee
      received ; date 1 5 ; Date received
