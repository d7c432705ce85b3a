title: Advertising order | Insertion Order | Airtime Confirmation
style: bill
rules: [{ order: [start, end] }, { sum: [spots.amount], equals: gross }]
blocks:
  - is: letterhead
    items: |
      station! ; text K???-FM | {place} Media {legal_form} ; Station | Publisher ; Who sells the advertising.
      station_address ; address ; Address
  - is: pairs
    items: |
      number! ; id ; Order number | Contract number | Order # | IO no ; The seller's number for the order.
      other ; id ; Agency order number | Alternate order # | Estimate number
      entered ; date 0 0 ; Order date | Date entered | Booked ; The day of the order.
      revised ; date 1 4 ; Revision date | Last changed
      period ; range start end ; Flight dates | Campaign period | Run dates
      start ; date 7 7 ; Start date | Flight start | First air date ; The first day of the campaign.
      end ; date 40 40 ; End date | Flight end | Last air date ; The last day of the campaign.
  - is: pairs
    items: |
      advertiser! ; org ; Advertiser | Client | On behalf of ; Whose advertising it is, not the agency.
      code ; id ; Advertiser code | Product code
      product ; text Spring sale | {commerce.productName} | Brand {year} ; Product | Campaign | Promotion ; What is advertised.
      seller ; person ; Salesperson | Account executive | Sales rep ; Who sold the order.
      office ; town ; Sales office
      cycle ; text Calendar | Broadcast ; Billing cycle
  - is: parties
    items: |
      agency! ; org ; Agency | Buying agency | Bill to agency ; The agency that placed the order.
      agency_address! ; address ; ^Address | Address
      agency_buyer ; person ; Buyer | Attn
  - is: table
    name: spots
    heading: Schedule | Order lines
    rows: [2, 24]
    sums: [amount]
    sections: Week 1 | Week 2 | Week 3
    items: |
      position ; position ; Ln
      programme! ; text Morning drive | News at 6 + Mon-Fri 6p-7p | Weekend rotator | Late show + No pre-emption | Midday 10a-3p ; Program | Description | Daypart ; Where the spots run.
      first! ; date 8 20 ; Start date | Start | From ; The line's first day.
      last ; date 21 39 ; End | Until
      length ; text :30 | :15 | :60 ; Length | Len
      count! ; integer 1 20 ; Spots | Number of spots | Units ; How many spots.
      rate ; money 25 900 ; Rate | Cost per spot
      amount! ; money = count * rate ; Amount | Line total | Cost ; The line's cost.
  - is: totals
    items: |
      gross! ; money = spots.amount ; Gross amount | Gross total | Total gross ; The total before commission.
      commission ; deduction = gross * 0.15 ; Agency commission | Commission ; The agency's share, negative only if printed so.
      net ; money = gross - commission ; Net amount | Net total | Net due ; The total after commission.
