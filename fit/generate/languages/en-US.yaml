currency: USD
abbreviations: { number: "No. | # | Nbr | No", account: Acct | Acct. | A/C, amount: Amt | Amt., date: Dt, total: Tot., reference: Ref. | Ref, quantity: Qty, balance: Bal., payment: Pmt, employee: Emp., customer: Cust., effective: Eff., description: Desc., previous: Prev., insurance: Ins., federal: Fed }
lists:
  font: Liberation Sans | Liberation Sans | Liberation Serif | Carlito | Caladea | Open Sans | Roboto | Roboto Condensed | Liberation Sans Narrow | DejaVu Sans Condensed | Liberation Mono
  entry_font: Liberation Mono | Liberation Sans | Liberation Serif | DejaVu Sans Mono | Carlito
  till_font: Liberation Mono | DejaVu Sans Mono | Roboto Condensed | Liberation Sans
  date_format: MM/DD/YYYY | MM/DD/YYYY | M/D/YYYY | MM/DD/YY | MMMM D, YYYY | MMM D, YYYY | YYYY-MM-DD | DD-MMM-YYYY | MM-DD-YYYY
  money_format: $9 | $9 | $9 | $ 9 | 9 | 9 | USD 9 | 9 USD
  negative_format: "-9 | -9 | (9) | 9-"
  colon: ":"
  until: "- | – | to | through"
  hint: (if any) | (see instructions) | (please print) | (required) | (as shown on your records) | (do not abbreviate)
  date_hint: (if known) | (required) | (use figures)
  blank_date: "- | ___/___/_____"
  blank_money: "- | — | ________"
  stamp: COPY | RECEIVED | SCANNED | DUPLICATE
  yes_no: Yes | No
  rates: 5 | 6 | 7 | 8 | 10
  tax_word: Sales tax | Tax | State tax
  id: "###### | ######## | ??-##### | ???###### | {year}-#### | ####-###### | 000##### | ??/{year}/### | #### | ##-####-## | ??####-##"
  account_id: "########## | ####-####-## | ### ### #### | ########-## | 00########"
  tax_id: "##-#######"
  person: "{person.firstName} {person.lastName} | {person.firstName} {person.lastName} | {person.firstName} {initial}. {person.lastName} | {person.lastName}, {person.firstName}"
  initial: A | B | D | J | K | L | M | R | T
  legal_form: Inc. | LLC | Corp. | Ltd | Co. | LLP
  trade: Supply | Logistics | Engineering | Foods | Consulting | Industrial Services | Office Systems | Electric | Medical Group | Freight | Design Studio | Manufacturing | Total Care | Data Services
  place: "{location.city} | {person.lastName} | Blue Heron | Northgate | Three Rivers | Ironwood | Summit Ridge | Harborline | Redfern"
  org: "{place} {trade} {legal_form} | {place} {trade} {legal_form} | {place} {trade} | {person.lastName} & {person.lastName} {legal_form}"
  anyone: "{org} | {org} | {person}"
  shop: "{place} Market | {person.lastName}'s Hardware | {place} Pharmacy {legal_form} | The {place} Deli | {org}"
  bank: "{place} Savings Bank | First {place} Bank, N.A. | {place} Credit Union | Bank of {location.city}"
  insurer: "{place} Mutual Insurance Company | {place} Casualty Co. | {place} Indemnity Corp."
  town: "{location.city}"
  address: "{location.streetAddress} // {town}, {location.state} ##### | ### {location.street}, Suite ### // {town}, {state} ##### | {location.streetAddress} // {town} {state} #####-#### | PO Box #### // {town}, {state} #####"
  state: CA | TX | NY | OH | WA | IL | GA | CO | MN | NC
  phone: "(<201-989>) 555-#### | <201-989>-555-#### | 1-800-555-#### | <201-989>.555.####"
  email: "{internet.exampleEmail}"
  job: "{person.jobTitle}"
  iban: "{finance.iban}"
  time: "<10-21>:<10-59> | <10-21>:<10-59>:<10-59>"
  goods: "{commerce.productName} | {commerce.productName} | {commerce.product}, box of <6-48> | {commerce.productName} + Serial ??######, 12 month warranty | On-site labor, technician level <1-3> | Monthly service plan ({year}) | Delivery and installation of {commerce.productName}, including removal of the old unit and testing | Cable <2-30> m, shielded | Tax advisory session | Total station rental + Job ####, north lot | Copy paper 80 g, 500 sheets"
  groceries: "{food.ingredient} | {food.fruit} | {food.vegetable} <200-900>g | {commerce.product} | Milk 2% 1L | Batteries AA 4pk | Total yogurt 500g | Carrier bag"
  units: ea | pcs | box | hr | set
  terms: Net 30 | Net 15 | Due on receipt | 2% 10, Net 30 | 45 days end of month | Net 60 days
  tender: Visa | Mastercard | Debit card
  slogan: Quality you can count on | Serving the region since 19## | Your partner in every season | Welcome! | Customer copy | We put service first | Original
  name_label: Name | Name | Full name
  mail_code: "###### ??? ### ##### | AUTO SORT ##### ??##"
  section_total: Subtotal | Section total | Group total
  carried_forward: Carried forward | Page total | Total this page
  brought_forward: Brought forward | From previous page
  continued: Continued on next page | (continued) | Please turn over
  page_number: Page @ of @ | Page @ | @ / @
  footer: "Form ??-#### (Rev. <1-12>/19) | Questions? Call {phone} | Doc ######## | Confidential | Keep for your records"
  tear_off: Detach here and return this part with your payment | Remittance slip | Please write your account number on your check
  amount_enclosed: Amount enclosed | Amount you are paying
  small_print: Tell us within 60 days of the date above if any amount, name or address is wrong. | This document was produced by computer and needs no signature. | We use your name, account number and payment history only as our privacy notice describes. | Calls to {phone} may be recorded. | A fee of $<15-40>.00 applies to each returned payment. | Terms and conditions in force on the date of issue apply.
asides:
  - is: pairs
    heading: Need help? | Contact us | Questions
    items: |
      aside_hours ; text Mon-Fri 8:00 to 17:30 | 24 hours a day ; Hours | Office hours
      aside_text ; phone ; Text relay | Hearing impaired | Fraud hotline
      aside_web ; text www.example.com/help ; Online | Website
      aside_code ; text ??##-??## ; Web access code | Enrollment key
  - is: pairs
    heading: For internal use | Do not write in this space | Processing
    items: |
      aside_batch ; id ; Batch number | Scan ID | Print job
      aside_date ; date 40 90 ; Archive date | Retain until | Date scanned
      aside_clerk ; person ; Clerk name | Keyed by | Filed by
      aside_total ; integer 2 90 ; Batch total | Total sheets
      aside_copy ; enum File | Audit | Branch ; Copy for | Routing
      aside_checked ; boolean ; Name and address checked | Date stamped
  - is: table
    name: aside_fees
    heading: Schedule of service fees | Optional services | Fees that may apply
    rows: [2, 4]
    items: |
      service! ; text Paper copy | Courier delivery | Change of name or address | Research, per hour | Certified duplicate ; Description | Service
      from ; date 30 200 ; Date | Applies from
      fee! ; money 2 60 ; Amount | Fee | Price
  - is: table
    name: aside_offices
    heading: Our offices | Where to find us
    rows: [2, 3]
    items: |
      office! ; town ; Office | Name
      hours! ; text 9:00 - 17:00 | 8:30 - 12:30 | By appointment ; Open | Hours
      staff! ; person ; Manager | Contact
  - is: notes
    heading: Notice | Your rights | Terms and conditions | Please read
    text: >-
      If you think that an amount, a date or a number on this page is wrong, write to us within sixty days, giving your name,
      address and telephone number, and say why you think so. We answer within thirty days of the date on which your letter arrives. |
      No employee or agent may change these terms, and no statement made before the date of this document forms part of it. |
      Our total liability, whatever its cause, is limited to the amount paid to us in the period of twelve months before the claim. |
      We keep a description of each order, payment and change of address for <5-10> years, as the law requires of any company. |
      Where a due date or end date falls on a holiday, the next working day takes its place. |
      A copy has the same effect as the original, provided that the number and signature can be read.
  - is: notes
    heading: Did you know? | Go paperless | News
    text: >-
      Refer a customer and you each receive 25.00 in credit. | Our address changes on the first of next month. |
      Sign up by email and see your balance, due date and history at any time. | We never ask for your account number by phone. |
      Last year we gave a total of <12-90>,000 meals to local food banks.
  - is: notes
    heading: Instructions | How to read this page | Definitions
    text: >-
      Name: as it appears in our records. | Date: the day on which the entry was made. | Amount: rounded to the nearest cent. |
      Total: the sum of the lines above it. | Number: quote it whenever you write to us. | Address: tell us at once if you move.
