title: 送货单 | 销售出库单 | 发货清单
style: slip
languages: [zh-CN]
rules: [{ sum: [lines.amount], equals: total }, { product: [lines.quantity, lines.price], equals: lines.amount }]
blocks:
  - is: letterhead
    items: |
      supplier! ; org ; 供货单位 | 供应商 ; 发货的公司，不是客户。
      supplier_address ; address ; 地址
      supplier_phone ; phone ; 电话 | 传真
  - is: pairs
    items: |
      customer! ; org ; 客户名称 | 收货单位 | 客户 | 购货单位 ; 收货的单位。
      number! ; id ; 送货单号 | 单号 | 单据编号 | NO. ; 这张单据的编号，不是订单号。
      place_to ; address ; 收货地址 | 送货地址 | 交货地点 ; 货物送达的地址。
      date! ; date 0 0 ; 送货日期 | 日期 | 出库日期 | 发货时间 ; 送货的日期。
      order ; id ; 订单号 | 客户订单号 | 采购单号 ; 客户的订单编号。
      ordered ; date -20 -3 ; 订单日期
      mobile ; phone ; 客户电话 | 收货人电话 | 联系电话 ; 收货一方的电话。
      store ; text 成品仓 | 一号库 ; 发货仓库
  - is: table
    name: lines
    heading: 货物明细 | 商品清单
    rows: [1, 20]
    sums: [amount]
    items: |
      position ; position ; 序号
      code ; text ??#### ; 物料编码 | 货号
      name! ; text {goods} ; 品名 | 商品名称 | 货物名称 | 产品名称 ; 货物的名称。
      size? ; text ??-### | <10-90>×<10-90> ; 规格型号 | 规格
      unit ; units ; 单位
      quantity! ; quantity 1 300 ; 数量 | 实发数量 | 送货数 ; 实际送货的数量。
      price ; money 1 300 ; 单价 | 含税单价 ; 每件的价格。
      amount! ; money = quantity * price ; 金额 | 价税金额 | 货款 ; 这一行的金额。
      remark? ; text 加急 | 补货 | 已检 ; 备注
  - is: totals
    items: |
      total! ; money = lines.amount ; 合计金额 | 合计 | 总金额 | 本单金额 ; 本单的总金额，不是累计欠款。
      owed ; money = total * 2.3 ; 累计欠款 | 应收余额
  - is: signatures
    items: |
      maker ; person ; 制单人 | 制单
      driver ; person ; 送货人 | 送货员 | 司机 ; 送货的人。
      receiver ; person ; 签收人 | 收货人 | 客户签收 ; 签收货物的人。
