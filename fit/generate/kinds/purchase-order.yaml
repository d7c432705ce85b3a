title: Purchase order | Purchase Order | Order {number} | Supply Order
style: bill
languages: [en-US, en-GB]
rules: [{ product: [lines.quantity, lines.price], equals: lines.amount }, { order: [date, needed] }]
blocks:
  - is: letterhead
    items: |
      buyer! ; org ; Buyer | Ordered by ; The company that places the order, not the vendor.
      buyer_address ; address ; Address
  - is: pairs
    items: |
      number! ; id ; PO number | Order number | Purchase order no | P/O # | Order ref ; The number of this order, not the requisition.
      date! ; date 0 0 ; Order date | PO date | Date | Placed on ; The day of the order.
      requisition ; id ; Requisition number | Quote number | Contract number
      code ; id ; Vendor number | Supplier code
  - is: parties
    items: |
      vendor! ; org ; Vendor | Supplier | To | Order from | Vendor name and address ; Who is to supply the goods.
      vendor_address! ; address ; ^Address | Address
      vendor_contact ; person ; Attn | Contact
      ship! ; org ; Ship to | Deliver to | Delivery address
      ship_address! ; address ; Ship-to address | ^Address ; Where the goods go, without the name.
      bill ; org ; Bill to | Send invoice to
      bill_address! ; address ; ^Address | Address
  - is: pairs
    items: |
      needed ; date 10 45 ; Delivery date | Required by | Need-by date | Date wanted ; When the goods must arrive.
      via ; text Ground | Best way | Vendor truck | Air, 2nd day ; Shipping method | Ship via | Carrier ; How the goods are sent.
      fob ; text Destination | Origin ; F.O.B. | Freight terms
      payment ; terms ; Payment terms | Terms | Pay terms ; When the buyer pays.
  - is: table
    name: lines
    heading: Order lines | Items ordered
    rows: [1, 22]
    sums: [amount]
    sections: Lot 1 | Lot 2 | Spares
    items: |
      position ; position ; Line | Pos
      part? ; text ??-##### ; Part number | Catalog no | Stock code ; The vendor's code for the goods.
      description! ; text {goods} ; Description | Material | Goods or services ; What is ordered.
      quantity! ; quantity 1 200 ; Quantity | Qty ordered | Order qty ; How many.
      unit ; units ; UOM | Unit
      price ; money 1 200 ; Unit price | Unit cost | Net price ; The price of one.
      amount! ; money = quantity * price ; Amount | Extension | Total
  - is: totals
    items: |
      net ; money = lines.amount ; Subtotal | Total goods
      freight? ; money 10 200 ; Freight | Shipping | Carriage ; The charge for carriage.
      total! ; money = net + freight ; Order total | Total | Total order value | PO total | Not to exceed ; The value of the whole order.
  - { is: notes, heading: Instructions, text: Show the PO number on every invoice and carton. | The vendor must confirm price and delivery date within two days. }
  - is: signatures
    items: |
      approver ; person ; Approved by | Authorized by | Approver ; Who approved the order.
      requester ; person ; Requested by
