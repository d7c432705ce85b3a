title: Pay slip | Earnings Statement | Statement of Earnings and Deductions | Pay Advice
style: bill
rules: [{ sum: [earnings.amount], equals: gross }, { order: [start, end] }]
blocks:
  - is: letterhead
    items: |
      employer! ; org ; Employer | Company | Employer name ; The company that pays the wages.
      employer_address ; address ; Address
  - is: pairs
    items: |
      period ; range start end ; Pay period | Period | Period covered | Earnings period
      start ; date -19 -18 ; Period start | Period beginning | Pay begin date | From ; The first day of the pay period.
      end ; date -5 -5 ; Period end | Period ending | Pay end date | Thru ; The last day of the pay period.
      paid! ; date 0 0 ; Pay date | Check date | Advice date | Date paid | Deposit date ; The day the wages are paid.
      advice ; id ; Advice number | Check number | Voucher
      periods~ ; integer 3 22
  - is: parties
    addressee: true
    items: |
      employee! ; person ; Employee name | Employee | Paid to | Pay to the order of ; The person who is paid.
      employee_address! ; address ; ^Address | Home address
  - is: pairs
    heading: Employee information | Job data
    items: |
      number ; id ; Employee ID | Employee number | Emp # | File no | Payroll number | Person number ; The employer's number for the employee, not the SSN.
      ssn ; text XXX-XX-#### ; SSN | Social Security number
      hired ; date -3000 -400 ; Hire date | Service date
      role ; job ; Job title | Position | Occupation ; The employee's job.
      manager ; person ; Supervisor name | Manager
      salary ; money 40000 90000 ; Annual pay | Base salary
  - is: table
    name: earnings
    heading: Earnings | Hours and earnings | Pay
    rows: [2, 6]
    sums: [amount, ytd]
    items: |
      kind! ; text Regular | Overtime | Holiday | Vacation | Sick pay | Shift premium 2nd | On call | Training time ; Description | Earnings | Pay type | Type ; The kind of pay. Totals are not rows.
      hours ; decimal 4 80 ; Hours | Hrs | Hours/Units | Current hours ; Hours in this period.
      rate ; decimal 16 70 ; Rate | Hourly rate | Pay rate ; Pay for an hour.
      amount! ; money = hours * rate ; Amount | This period | Current | Current earnings ; Earned in this period, not the year to date.
      ytd ; money = amount * periods ; YTD | Year to date | YTD amount
  - is: totals
    items: |
      gross! ; money = earnings.amount ; Gross pay | Total earnings | Gross earnings | Total gross | Gross ; Pay for this period before deductions, not the year to date.
  - is: matrix
    heading: Taxes and deductions | Withholdings | Summary
    columns: [Current | This period | Amount, YTD | Year to date]
    items: |
      federal ; deduction = gross * 0.12 ; Federal income tax | Federal withholding | Fed W/H | FIT | Federal tax ; Federal income tax for this period, negative only if printed so.
      federal_ytd ; deduction = federal * periods ; YTD federal tax ; Federal income tax for the year to date.
      social ; deduction = gross * 0.062 ; Social Security | Social Security tax | OASDI | FICA SS ; Social Security tax for this period.
      social_ytd ; deduction = social * periods ; YTD Social Security
      local ; deduction = gross * 0.04 ; State income tax | {state} withholding
      local_ytd ; deduction = local * periods ; YTD state tax
      taxable ; money = gross * 0.95 ; Federal taxable wages | Taxable gross
      taxable_ytd ; money = taxable * periods ; YTD taxable
      net! ; money = gross - federal - social - local ; Net pay | Take-home pay | Net earnings | Net amount | Net ; Pay for this period after deductions, not the year to date.
      net_ytd ; money = net * periods ; YTD net pay | Net pay year to date ; Net pay for the year to date.
  - is: table
    name: leave
    heading: Time off | Leave balances
    rows: [1, 3]
    items: |
      plan! ; text Vacation | Sick | Personal ; Description | Plan
      used! ; decimal 0 40 ; Hours used | Taken
      left! ; decimal 0 120 ; Balance | Available
  - { is: repeat, text: employee | paid | net }
  - { is: notes, text: This is not a check. | Your net pay was sent to the account on file. | Report errors in hours or rate before the next pay date. }
