title: Annual wage statement | Statement of Wages and Tax {year} | Year-End Earnings Certificate
style: form
blocks:
  - is: parties
    items: |
      employer! ; org ; Employer name | Employer | Employer's name, address and postal code | Payer ; The employer, without its address.
      employer_address ; address ; Employer address | ^Address ; The employer's address.
      employee! ; person ; Employee name | Employee | Employee's name and home address | Recipient ; The person who was paid.
      employee_address! ; address ; ^Address | Address
  - is: pairs
    items: |
      ein! ; tax_id ; Employer ID | Employer identification number | Payer's federal ID no | EIN ; The employer's federal number, not its state number.
      ssn ; text 9##-##-#### ; Employee SSN | Employee's Social Security number | Recipient's ID ; The employee's number.
      control ; id ; Control number
      wages! ; money 20000 140000 ; Wages | Total wages | Wages and other compensation | Gross pay for the year ; Federal taxable wages, not state or Social Security wages.
      federal ; money = wages * 0.13 ; Federal tax withheld | Federal income tax | Fed. income tax deducted ; Federal income tax withheld.
      covered ; money = wages * 1.04 ; Social Security wages | Wages subject to Social Security ; Wages on which Social Security is due.
      social ; money = covered * 0.062 ; Social Security tax | Social Security tax withheld ; The tax, not the wages.
      medicare ; money = wages * 1.05 ; Medicare wages
      levy ; money = medicare * 0.0145 ; Medicare tax | Medicare tax withheld ; The Medicare tax.
      tips ; money 100 4000 ; Social Security tips | Tips reported
      plan ; boolean ; Retirement plan | Pension plan member ; Whether the employee is in a plan.
      number ; id ; Employer's state ID number
      local ; money = wages * 0.98 ; State wages
      withheld ; money = local * 0.045 ; State tax withheld | State income tax ; State income tax withheld.
      town_tax ; money 50 900 ; Local income tax
  - { is: notes, text: Attach this copy to your federal tax return. | Ask your employer for a correction if your name or wages are wrong. }
