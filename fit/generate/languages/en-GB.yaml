currency: GBP
abbreviations: { number: No. | No, account: A/C | Acc., reference: Ref. | Ref, quantity: Qty, amount: Amt }
lists:
  date_format: DD/MM/YYYY | DD/MM/YY | D MMMM YYYY | D MMM YYYY | DD-MMM-YY | DD.MM.YYYY
  money_format: £9 | £9 | £ 9 | 9 | GBP 9
  rates: 20 | 20 | 5
  tax_word: VAT
  tax_id: "GB ### #### ## | GB#########"
  legal_form: Ltd | Limited | plc | LLP
  address: "{location.streetAddress} // {town} // {location.zipCode} | Unit <1-30>, {location.street} // {town} {location.zipCode}"
  phone: "020 7946 0### | 01632 960### | +44 113 496 0###"
  small_print: "Registered in England and Wales, company number ########. | Goods remain our property until the total is paid in full. | Errors and omissions excepted. | Please tell us if your name or address has changed."
