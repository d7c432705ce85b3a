title: Income tax return | Resident Income Tax Return {year} | Individual Return, Short Form
style: form
blocks:
  - is: pairs
    heading: Taxpayer | About you
    items: |
      name! ; person ; Taxpayer name | Your name | Your full legal name | Name of filer | ^Name ; The person who files, not the spouse.
      ssn ; text 9##-##-#### ; Taxpayer ID | Social Security number | Your SSN | Your identifying number | ^SSN ; The filer's number, not the spouse's.
      home ; address ; Home address | Address | Present address (street, city and ZIP code) ; Where the filer lives.
      status ; enum Single | Married, joint | Married, separate | Head of household ; Filing status | Status (check one) ; The status that is chosen.
  - is: pairs
    heading: Spouse | About your spouse
    items: |
      spouse ; person ; Spouse's name | If filing jointly, name of spouse | ^Name ; The spouse, if any.
      spouse_ssn ; text 9##-##-#### ; Spouse's Social Security number | ^SSN
  - is: totals
    heading: Income | Part I. Income
    items: |
      wages! ; limit 20000 150000 ; Wages | Wages and salaries | Wages, salaries and tips from all employers (attach statements) ; Income from employment.
      exempt ; limit 10 900 ; Tax-exempt interest
      interest? ; limit 10 4000 ; Taxable interest | Interest income | Taxable interest. Attach Schedule 2 if over $1,200 ; Interest that is taxed.
      income ; limit = wages + interest ; Total income | Gross income | Add the lines above. This is your total income ; Income before deductions.
      allowance ; limit 8000|12500 ; Standard deduction | Deduction from total income (see page 7)
      taxable ; limit = income - allowance ; Taxable income | Net taxable income | Taxable income. Subtract the deduction, and enter 0 if less than zero ; Income after deductions.
  - is: totals
    heading: Tax and payments | Part II. Refund or amount owed
    items: |
      tax! ; limit = taxable * 0.05 ; Total tax | Tax | Tax from the table on page 12 ; The tax for the year.
      withheld ; limit = tax * 1.2 ; Tax withheld | Income tax withheld | Tax withheld as shown on your wage statements ; Tax already withheld.
      refund ; limit = withheld - tax ; Refund | Overpayment | Amount to be refunded to you ; What is paid back.
  - { is: notes, text: I declare that this return and its statements of income are true and complete. | Write your name and Social Security number on each attachment. }
  - is: signatures
    items: |
      signed ; date 0 0 ; Date signed | Date ; The day the filer signed.
      occupation ; job ; Occupation | Your occupation ; The filer's work.
      preparer ; person ; Preparer's name
      firm ; phone ; Preparer's phone
