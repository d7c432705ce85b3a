currency: JPY
scale: 100
lists:
  font: IPAPGothic | IPAPMincho | Noto Sans CJK JP
  entry_font: IPAGothic | IPAMincho
  till_font: IPAGothic
  date_format: YYYY/MM/DD | YYYY年M月D日 | YYYY年MM月DD日 | 令和REIWA年M月D日
  money_format: ¥9 | ￥9 | 9円 | 9
  negative_format: "-9 | ▲9"
  colon: "： | :"
  rates: 10 | 10 | 8
  tax_id: "T#############"
  honorific: 御中 | 様
  person: "{person.lastName} {person.firstName}"
  place: "{person.lastName}"
  trade: 商事 | 工業 | 電機 | 印刷 | システム | 物産
  org: 株式会社{place}{trade} | {place}{trade}株式会社 | 有限会社{place}{trade}
  shop: "{place}ストア | 喫茶{place} | {place}薬局"
  address: "〒###-#### // {location.state}{town}<1-9>-<1-20>-<1-30>"
  phone: "03-####-#### | 06-####-####"
  goods: 保守費用 | コピー用紙 A4 | ウェブサイト制作 + トップページ及び下層<3-9>ページ | 出張費 | 空調設備の設置工事及び既存機器の撤去処分一式 | LANケーブル <2-20>m | 技術支援 | トナー ??## | 事務用椅子
  groceries: おにぎり 鮭 | 緑茶 500ml | 牛乳 | 食パン | ブレンドコーヒー | 日替り定食 | レジ袋
  units: 個 | 式 | 時間 | 箱
  terms: 月末締め翌月末払い | 30日以内
  tender: クレジット
  slogan: 毎度ありがとうございます | 信頼と実績
  name_label: 名称
  carried_forward: 次頁へ繰越
  brought_forward: 前頁より繰越
  continued: 次頁へ続く
  page_number: "@ / @"
  footer: "管理番号 ######"
  small_print: 振込手数料は貴社にてご負担願います。 | 金額に相違がある場合はご連絡ください。
translations:
  invoice:
    title: 請求書 | 御請求書 | 請 求 書
    supplier_address: 住所
    supplier_phone: TEL | 電話
    supplier_tax: 登録番号
    invoice_number: 請求書番号 | 請求番号 | No.
    issue_date: 請求日 | 発行日 | 日付
    due_date: お支払期限 | 支払期日 | 振込期限
    po_number: 注文番号 | 発注番号
    account: お客様番号 | 得意先コード
    order_date: 注文日
    delivered: 納品日
    delivery_note: 納品書番号 | 見積番号
    payment_terms: 支払条件
    contact: 担当
    customer: 請求先 | 宛先
    customer_address: 住所
    ship: 納品先
    ship_address: 住所
    position: No.
    code: 品番
    description: 品名 | 摘要 | 品目 | 内容
    quantity: 数量
    unit: 単位
    unit_price: 単価
    line_rate: 税率
    amount: 金額 | 金額（税抜）
    subtotal: 小計 | 税抜合計
    shipping: 送料
    tax: 消費税 | 消費税（{rate}%） | 消費税額
    total: 合計 | 合計金額 | 税込合計
    open: 差引残高
    paid: 入金済額
    remarks: ご請求金額 {total}（税込） | 下記の通りご請求申し上げます。 | {due_date}までにお振込みください。
  receipt:
    title: 領収書 | レシート
    company_phone: TEL
    company_tax: 登録番号
    number: レシートNo | 伝票番号
    date: 日付 | -
    clock: "-"
    till: レジ
    cashier: 担当
    description: 品名
    quantity: 数量
    unit_price: 単価
    amount: 金額
    subtotal: 小計
    discount: 値引
    total: 合計 | お買上計
    cash: お預り | 現金
    change: お釣り
    net: 税抜金額
    tax: "内消費税 | 内税{rate}%"
    points: 合計ポイント
    terminal: 端末番号
    remarks: ありがとうございました | 返品は{return_by}まで
