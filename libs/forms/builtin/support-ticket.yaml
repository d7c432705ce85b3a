key: support-ticket
title: Support ticket
description: A ticket from a chat transcript, in Chinese or English.
read: all
fields:
  - { key: customer, label: Customer name, aliases: [Client name, 客户名称, 客户姓名], type: text, required: true, description: "The name of the person or company that asks for help, not the agent's" }
  - { key: email, label: Email, aliases: [E-mail, 邮箱, 电子邮箱], type: email, description: The customer's }
  - { key: phone, label: Phone, aliases: [Phone number, Mobile, 电话, 手机, 手机号, 联系电话], type: phone, description: The customer's }
  - { key: order_number, label: Order number, aliases: [Order no, Order ID, "Order #", 订单号, 订单编号], type: text }
  - key: category
    label: Category
    aliases: [Topic, 问题类型, 问题分类]
    type: enum
    required: true
    options:
      - { value: billing, label: Billing, aliases: [Payment, 账单, 付款] }
      - { value: refund, label: Refund, aliases: [Return, 退款, 退货] }
      - { value: shipping, label: Shipping, aliases: [Delivery, 物流, 配送] }
      - { value: technical, label: Technical, aliases: [Bug, 故障, 技术问题] }
      - { value: account, label: Account, aliases: [Login, 账号, 登录] }
      - { value: other, label: Other, aliases: [其他] }
  - { key: summary, label: Summary, aliases: [问题摘要], type: summary, required: true, description: "The problem and what was agreed, in one or two sentences; quote each message that it rests on, one a line" }
