key: support-ticket
title: Support ticket
description: A ticket from a chat transcript, in Chinese or English.
read: all
fields:
  - { key: customer, label: Customer name, aliases: [Client name, Visitor name, 客户名称, 客户姓名], type: text, required: true, description: "The name of the person or company that asks for help, not the agent's" }
  - { key: email, label: Email, aliases: [E-mail, Customer email, 邮箱, 电子邮箱], type: email, description: The customer's }
  - { key: phone, label: Phone, aliases: [Phone number, Customer phone, Mobile, 电话, 手机, 手机号, 联系电话], type: phone, description: The customer's }
  - { key: order_number, label: Order number, aliases: [Order no, Order ID, "Order #", 订单号, 订单编号], type: text }
  - key: category
    label: Category
    aliases: [Topic, 问题类型, 问题分类]
    type: enum
    required: true
    hint: keywords
    options:
      - { value: billing, label: Billing, aliases: [Charged, Charges, Overcharged, Invoice, Payment, 账单, 扣款, 扣费, 付款, 发票] }
      - { value: refund, label: Refund, aliases: [Refund, Money back, Send it back, 退款, 退货, 换货] }
      - { value: shipping, label: Shipping, aliases: [Delivery, Parcel, Tracking, Shipped, Not arrived, 物流, 快递, 发货, 配送, 送达, 没到] }
      - { value: technical, label: Technical, aliases: [Error, Bug, Crash, Crashes, Not working, 故障, 报错, 闪退, 打不开] }
      - { value: account, label: Account, aliases: [Password, Log in, Login, Sign in, Locked out, 密码, 登录, 账号] }
      - { value: other, label: Other, aliases: [其他问题] }
  - { key: summary, label: Summary, aliases: [问题摘要], type: summary, required: true, description: "The problem and what was agreed, in one or two sentences; quote each message that it rests on, one a line" }
