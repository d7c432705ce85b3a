title: Report of workplace injury | Employer's First Notice of Injury | Incident Claim Form
style: form
blocks:
  - is: pairs
    heading: Employer | Part 1 - Employer
    items: |
      employer! ; org ; Employer name | Employer | Legal name of business | ^Name ; The injured person's employer.
      employer_address ; address ; Employer address | ^Address
      employer_phone ; phone ; Employer phone | ^Telephone
      policy ; id ; Policy number | Insurance policy no | Policy or self-insurer number ; The employer's policy.
      claim ; id ; Claim number | Carrier's claim no | Insurer file number ; The insurer's number for the claim.
  - is: pairs
    heading: Employee | Part 2 - Injured worker
    items: |
      employee! ; person ; Employee name | Injured worker | Name of injured person | ^Name ; Who was hurt.
      home ; address ; Employee address | Home address | ^Address ; Where the employee lives.
      mobile ; phone ; Employee phone | Home telephone | ^Telephone ; The employee's telephone.
      born ; date -20000 -8000 ; Date of birth | Birth date | DOB ; The employee's birthday.
      hired ; date -3000 -100 ; Date of hire | Date hired
      status ; enum Full time | Part time | Seasonal ; Employment status | Work status ; How the person is employed.
      wage ; money 500 1900 ; Weekly wage | Average weekly pay | Gross wages per week ; Pay for a week.
      hourly ; money 15 45 ; Hourly wage
  - is: pairs
    heading: Incident | Part 3 - What happened
    items: |
      hurt! ; date -9 -6 ; Date of injury | Injury date | Date of accident or illness | When did it happen? ; The day of the injury, not of the report.
      told ; date -5 -3 ; Date employer notified | Date injury reported
      back ; date -2 0 ; Return to work date | Date back at work ; When the employee came back.
      part ; text Left wrist | Lower back | Right knee and ankle ; Body part | Part of body affected ; What was hurt.
      account ; text Slipped on a wet ramp while carrying a carton to the loading dock and fell on one side | Caught by a closing door ; Description of accident | How did the injury occur? | Cause ; How it happened.
      admitted ; boolean ; Hospitalized | Kept in hospital overnight? ; Whether the person stayed in hospital.
      witness ; person ; Witness name
      doctor ; person ; Physician name
  - is: signatures
    items: |
      preparer ; person ; Completed by | Prepared by
      signed ; date 0 0 ; Date of report | Date prepared
