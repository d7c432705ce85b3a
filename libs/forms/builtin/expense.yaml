key: expense
title: Expense line
description: One line for each invoice, ticket or receipt, in Chinese or English.
repeats: true
identity: [number, total]
fields:
  - { key: number, label: Invoice number, aliases: [Invoice no, "Invoice #", Receipt number, Receipt no, "Receipt #", Bill no, 发票号码, 收据编号, 收据号, 票据号码, "No"], type: text, means: invoice.number }
  - { key: date, label: Date, aliases: [Invoice date, Date of issue, Bill date, 开票日期, 日期, 收款日期], type: date, required: true, means: invoice.date }
  - { key: vendor, label: Vendor, aliases: [Supplier, Seller, From, 销售方名称, 收款单位, 商户名称], type: text, hint: letterhead, means: seller.name, description: The business that was paid }
  - { key: total, label: Total, aliases: [Total due, Grand total, Amount due, Net total, Total amount, 价税合计, 小写, 票价, 实收金额], type: money, signed: true, required: true, means: invoice.total }
  - key: category
    label: Category
    aliases: [费用类别]
    type: enum
    options:
      - { value: transport, label: Transport, aliases: [铁路电子客票, 运输服务] }
      - { value: meals, label: Meals, aliases: [餐饮服务, Cafe, Restaurant] }
