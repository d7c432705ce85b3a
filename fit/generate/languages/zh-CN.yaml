currency: CNY
lists:
  font: AR PL SungtiL GB | AR PL SungtiL GB | WenQuanYi Micro Hei | Noto Sans CJK SC | Noto Serif CJK SC | AR PL UKai CN
  entry_font: AR PL UKai CN | AR PL SungtiL GB | WenQuanYi Micro Hei
  till_font: WenQuanYi Micro Hei Mono | AR PL SungtiL GB
  date_format: YYYY-MM-DD | YYYY-MM-DD | YYYY年MM月DD日 | YYYY年M月D日 | YYYY/MM/DD | YYYY.MM.DD | YYYYMMDD
  money_format: 9 | 9 | ¥9 | ￥9 | 9元 | CNY 9 | RMB9
  money_unit: （元）
  negative_format: "-9"
  colon: "： | ： | :"
  until: 至 | 至 | — | ~
  blank_date: 年　　月　　日 | /
  blank_money: ¥ | / | ——
  stamp: 业务专用章 | 已审核 | 复印件
  yes_no: 是 | 否
  rates: 13 | 6 | 9 | 3
  region: 110108 | 310115 | 440305 | 330106 | 510107 | 420111
  tax_id: "91{region}MA########"
  id: "######## | ??{year}###### | {year}######## | ??-{year}-#### | 00###### | ???##########"
  account_id: "62################# | #### #### #### #### | ####################"
  person: "{person.lastName}{person.firstName}"
  town: 杭州 | 成都 | 武汉 | 苏州 | 青岛 | 长沙 | 合肥 | 厦门 | 西安 | 佛山
  place: 云栖 | 恒岚 | 瑞禾 | 青屿 | 博川 | 锦澜 | 远拓 | 鑫诺 | 嘉沐 | 明溪
  trade: 科技 | 商贸 | 机械制造 | 建筑工程 | 电子 | 物流 | 生物医药 | 信息技术服务
  org: "{town}{place}{trade}有限公司 | {town}市{place}{trade}有限责任公司 | {place}{trade}（{town}）股份有限公司"
  shop: "{place}生活超市 | {place}餐厅（{town}店） | {place}大药房"
  bank: "{place}银行{town}分行 | {town}农村商业银行{place}支行 | {place}银行股份有限公司{town}高新技术开发区支行"
  address: "{town}市{place}区{place}路<1-999>号 | {town}市高新区{place}大道<1-300>号{place}大厦<2-30>层###室 | {town}市{place}街道{place}小区<1-30>栋<1-4>单元###"
  phone: "13######### | 18######### | 0571-8####### | 028-6#######"
  job: 工程师 | 会计 | 销售经理 | 行政专员 | 项目主管 | 技术员
  department: 财务部 | 研发中心 | 市场部 | 综合办公室 | 生产二部 | 采购部
  goods: "复印纸 A4 | 不锈钢螺栓 M<4-16> | 技术服务费 | 网络交换机 | 办公椅 | 空调安装及旧机拆除清运服务（含辅材） | 电缆 | 硒鼓 ??## | 轴承 #### | 软件维护费 + {year}年度 | 工业级温湿度传感器及配套安装支架 | 包装纸箱"
  groceries: 纯牛奶250ml | 矿泉水 | 红富士苹果 | 宫保鸡丁 | 米饭 | 抽纸3包装 | 购物袋 | 酸奶
  units: 个 | 台 | 箱 | 套 | 件 | 米
  terms: 月结30天 | 款到发货 | 货到付款
  tender: 微信支付 | 支付宝
  slogan: 诚信为本 客户至上 | 客户联 | 用心服务每一天 | 第一联 存根
  name_label: 名称
  mail_code: "邮编 ######"
  section_total: 小计
  carried_forward: 本页小计 | 过次页
  brought_forward: 承前页
  continued: 续下页
  page_number: 第 @ 页 共 @ 页 | 第@页 | @/@
  footer: "表单编号：??-###-## | 服务热线：400-###-#### | 版本 A/<1-4>"
  tear_off: 请沿虚线撕下，缴费时出示 | 回执联
  amount_enclosed: 本次实缴
  small_print: 本单据涂改无效，请妥善保管。 | 如对名称、金额或日期有异议，请于七日内联系我们。 | 白联存根，红联客户，黄联记账。 | 咨询电话：{phone}。
translations:
  invoice:
    title: 发票 | 销售发票 | 商业发票 | 结算单
    supplier_address: 地址
    supplier_phone: 电话
    supplier_tax: 纳税人识别号 | 税号
    invoice_number: 发票号码 | 发票编号 | 单据编号 | No.
    issue_date: 开票日期 | 日期 | 发票日期
    due_date: 付款截止日 | 到期日 | 最迟付款日期
    po_number: 采购订单号 | 客户订单号
    account: 客户编号
    order_date: 下单日期
    delivered: 发货日期
    delivery_note: 送货单号 | 发票代码
    payment_terms: 付款条件 | 账期
    contact: 业务员 | 开票人
    customer: 购买方 | 客户名称 | 购货单位
    customer_address: 地址
    customer_tax: 购方税号 | ^纳税人识别号
    ship: 收货单位
    ship_address: 收货地址
    position: 序号
    code: 商品编码
    description: 项目名称 | 货物或服务名称 | 品名
    quantity: 数量
    unit: 单位
    unit_price: 单价 | 不含税单价
    line_rate: 税率(%)
    amount: 金额 | 不含税金额
    subtotal: 合计金额 | 不含税合计 | 小计
    shipping: 运费
    tax: 税额 | 合计税额 | 增值税（{rate}%）
    total: 价税合计 | 总计 | 含税总金额
    open: 未付余额
    paid: 已付款 | 预收款
    bank_name: 开户行
    remarks: 请于{due_date}前付款。 | 汇款时请注明发票号码。 | 金额以人民币结算。
  receipt:
    title: 购物小票 | 结账单
    company_phone: 电话
    number: 单号 | 流水号 | 小票号
    date: 日期 | 交易日期 | -
    clock: 时间 | -
    till: 机号 | 桌号
    cashier: 收银员
    description: 品名 | 商品名称
    quantity: 数量
    unit_price: 单价
    amount: 金额 | 小计
    subtotal: 原价合计
    discount: 优惠
    total: 应收 | 应付金额 | 合计
    cash: 现金 | 付款
    change: 找零
    points: 累计积分
    terminal: 会员卡号
    remarks: 谢谢惠顾，欢迎再次光临 | 请于{return_by}前凭小票开具发票
asides:
  - is: pairs
    heading: 以下由经办部门填写 | 归档信息
    items: |
      aside_batch ; id ; 档案编号 | 扫描批次号
      aside_date ; date 40 90 ; 归档日期 | 扫描日期
      aside_clerk ; person ; 归档人 | 录入员姓名
      aside_total ; integer 1 9 ; 附件张数 | 合计页数
      aside_copy ; enum 一年 | 五年 | 长期 ; 保管期限
  - is: table
    name: aside_log
    heading: 流转记录 | 传阅记录
    rows: [2, 3]
    items: |
      step! ; text 扫描 | 传阅 | 装订 | 移交 ; 环节 | 项目
      clerk! ; person ; 姓名 | 处理人
      day! ; date 40 60 ; 处理日期 | 时间
  - is: notes
    heading: 填写说明 | 注意事项 | 重要提示
    text: >-
      名称、姓名应填写全称，与证件保持一致。 | 金额以元为单位，保留两位小数，大小写应当一致。 | 日期按年、月、日顺序填写。 |
      本单一式三份，编号相同，经办单位、财务部门和客户各执一份，自签发日期起保存不少于五年。 | 地址或联系电话如有变更，请在十个工作日内书面通知。
  - is: notes
    text: 关注公众号，随时查询明细和余额。 | 我们不会通过电话索要账号或密码。 | 监督电话：{phone}。
