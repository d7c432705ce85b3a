key: expense
title: Expense line
description: One line for each invoice, ticket or receipt, in Chinese or English.
repeats: true
identity: [number, total]
fields:
  - { key: number, label: Invoice number, aliases: [Invoice no, "Invoice #", Receipt number, Receipt no, "Receipt #", Bill no, Ticket number, 发票号码, 收据编号, 收据号, 票据号码, 电子客票号码], type: text, means: invoice.number }
  - { key: date, label: Date, aliases: [Invoice date, Date of issue, Bill date, 开票日期, 填开日期, 收款日期, 日期], type: date, required: true, means: invoice.date }
  - { key: vendor, label: Vendor, aliases: [Supplier, Seller, From, 销售方, 销售方信息, 销货单位, 收款单位, 商户名称], type: text, hint: letterhead, means: seller.name, description: The business that was paid }
  - { key: total, label: Total, aliases: [Total due, Grand total, Amount due, Net total, Total amount, Rounded total, 价税合计, 小写, 票价, 实收金额], type: money, signed: true, required: true, means: invoice.total, description: What finally had to be paid }
  - key: currency
    label: Currency
    aliases: [币种]
    type: enum
    hint: keywords
    options:
      - { value: CNY, aliases: [CNY, RMB, 人民币, ¥, 圆整] }
      - { value: USD, aliases: [USD, 美元, $] }
      - { value: EUR, aliases: [EUR, 欧元, €] }
      - { value: GBP, aliases: [GBP, 英镑, £] }
      - { value: JPY, aliases: [JPY, 日元, 円] }
      - { value: HKD, aliases: [HKD, 港币, HK$] }
      - { value: SGD, aliases: [SGD, S$] }
      - { value: AUD, aliases: [AUD, A$] }
      - { value: CAD, aliases: [CAD, C$] }
      - { value: MYR, aliases: [MYR, RM] }
      - { value: INR, aliases: [INR, ₹] }
      - { value: CHF, aliases: [CHF] }
  - key: category
    label: Expense category
    aliases: [费用类别]
    type: enum
    required: true
    hint: keywords
    options:
      - { value: transport, label: Transport, aliases: [铁路, 客票, 运输服务, 客运, 航空, 行程单, 出租车, 通行费, 停车费, 汽油, Taxi, Airfare, Airline, Airlines, Flight, Railway, Train, Parking, Toll, Petrol, Diesel] }
      - { value: lodging, label: Lodging, aliases: [住宿, 房费, 酒店, 宾馆, Hotel, Motel, Hostel, Accommodation, Room charge] }
      - { value: meals, label: Meals, aliases: [餐饮, 餐费, 餐厅, 饭店, 咖啡, Restaurant, Restoran, Cafe, Café, Coffee, Bakery, Bistro, Catering, Lunch, Dinner, Dine in] }
      - { value: office, label: Office supplies, aliases: [办公用品, 文具, 纸制品, 耗材, Stationery, Toner, Copy paper] }
      - { value: equipment, label: Equipment, aliases: [电子计算机, 计算机, 仪器仪表, 通用设备, 专用设备, Laptop, Monitor, Instruments, Hardware] }
      - { value: software, label: Software, aliases: [软件, 信息技术服务, Subscription, Hosting, Software licence, Software license] }
      - { value: communication, label: Phone and post, aliases: [电信服务, 通信服务, 话费, 收派服务, 快递, Broadband, Mobile plan, Postage, Courier] }
      - { value: events, label: Meetings and training, aliases: [会议, 会务, 会展, 培训, Conference, Training, Seminar] }
      - { value: services, label: Professional services, aliases: [咨询, 鉴证, 技术服务, 法律服务, Consulting, Consultancy, Legal fees] }
      - { value: other, label: Other }
