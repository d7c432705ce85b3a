title: Loan application | Personal Credit Application | Application for Finance
style: form
languages: [en-US, en-GB]
blocks:
  - is: letterhead
    items: |
      lender! ; bank ; Lender | Bank ; The bank that is asked to lend.
  - is: pairs
    heading: The loan | Credit requested
    items: |
      amount! ; limit 2000 60000 ; Loan amount | Amount requested | How much do you want to borrow? ; The sum asked for.
      months ; integer 12|24|36|60 ; Term in months | Term | Number of monthly payments ; How many months the loan runs.
      purpose ; enum Vehicle | Home repair | Education | Other ; Purpose | Loan purpose | What is the loan for? ; What the money is for.
  - is: pairs
    heading: Applicant | Borrower
    items: |
      applicant! ; person ; Applicant name | Borrower name | Name of applicant | ^Full name ; The main applicant, not the co-applicant.
      born ; date -20000 -9000 ; Date of birth | Birth date | DOB ; The main applicant's birthday.
      mobile ; phone ; Mobile phone | Cell | Mobile no ; The applicant's mobile, not the work phone.
      work ; phone ; Work phone | Employer phone
      mail ; email ; Email | E-mail address ; The applicant's email.
      home ; address ; Current address | Home address | Residential address ; Where the applicant lives now.
      former ; address ; Previous address
      employer ; org ; Employer | Employer name | Employed by ; The present employer.
      income ; limit 2500 12000 ; Monthly income | Gross monthly pay | Income per month ; The applicant's pay each month.
      other ; limit 100 900 ; Other monthly income | Monthly rent
      owns ; boolean ; Homeowner | Do you own your home? ; Whether the applicant owns a home.
  - is: pairs
    heading: Co-applicant | Joint borrower
    items: |
      joint ; person ; Co-applicant name | Joint applicant | ^Full name ; The second applicant, if any.
      joint_born ; date -20000 -9000 ; Co-applicant date of birth | ^Date of birth
      joint_employer ; org ; Co-applicant's employer | ^Employer
  - is: table
    name: debts
    heading: Debts | Existing credit
    rows: [1, 4]
    items: |
      creditor! ; bank ; Creditor | Owed to | Name of lender ; Who is owed.
      number ; id ; Account number
      owed! ; limit 300 20000 ; Balance | Amount owed | Unpaid balance ; What is still owed.
      monthly? ; limit 25 500 ; Monthly payment | Per month ; What is paid each month.
  - { is: notes, text: The applicant lets us check income with the employer named above. | You need not list other income unless you want it counted. }
