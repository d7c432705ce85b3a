title: Bill of lading | Straight Bill of Lading | Sea Waybill
style: form
blocks:
  - is: letterhead
    items: |
      carrier! ; text {place} Lines {legal_form} | {place} Freight ; Carrier | Carrier name ; The company that carries the goods.
  - is: pairs
    items: |
      number! ; text ????####### ; Bill of lading number | B/L no | BOL # | Document no ; The number of this bill, not the booking.
      booking ; id ; Booking number | Booking ref | Bkg no ; The carrier's booking.
      export ; id ; Shipper's reference | Export references
  - is: parties
    items: |
      shipper! ; org ; Shipper | Consignor | Shipper / exporter | Ship from ; Who sends the goods, without the address.
      shipper_address! ; address ; ^Address | Address
      consignee! ; org ; Consignee | Ship to | Consigned to | Consignee (name and full address) ; Who receives the goods, not the notify party.
      consignee_address ; address ; Consignee address | ^Address ; The consignee's address.
      notify ; org ; Notify party | Also notify
      notify_address! ; address ; ^Address | Address
  - is: pairs
    items: |
      vessel ; text MV {place} Star | {person.firstName} Express ; Vessel | Ocean vessel | Vessel name | Ship ; The ship's name.
      voyage ; text ###E ; Voyage number
      receipt ; town ; Place of receipt
      loading ; town ; Port of loading | Load port | POL ; Where the goods are loaded.
      discharge ; town ; Port of discharge | Discharge port | POD ; Where they are unloaded, not the place of delivery.
      delivery ; town ; Place of delivery
      freight ; enum Prepaid | Collect | Third party ; Freight terms | Freight charges | Freight payable ; Who pays the freight.
  - is: table
    name: cargo
    heading: Cargo | Particulars given by the shipper
    rows: [1, 6]
    items: |
      container ; text ????####### ; Container number | Container | Marks and numbers ; The container's number.
      packages! ; integer 2 400 ; Packages | No. of pkgs | Pieces ; How many packages.
      goods! ; text {commerce.productName} | Machine parts, on pallets, said to contain pumps and fittings | {commerce.productName} + HS code ####.## ; Description of goods | Commodity | Kind of packages and goods ; What is carried.
      weight! ; decimal 100 9000 ; Gross weight | Weight (kg) | Gross wt. ; The gross weight.
      volume ; decimal 1 60 ; Measurement | CBM
  - is: pairs
    items: |
      mass ; decimal = cargo.weight ; Total weight | Total gross weight ; The weight of all the cargo.
      shipped ; date -4 -1 ; Shipped on board | On-board date | Laden on board ; The day of loading, not of issue.
      issued ; date 0 0 ; Date of issue
  - { is: notes, text: Received from the shipper in apparent good order for carriage to the port of discharge. | The carrier has not checked the weight or contents. }
