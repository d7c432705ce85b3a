currency: TWD
scale: 20
lists:
  font: Noto Sans CJK TC | AR PL UKai TW | WenQuanYi Micro Hei
  entry_font: AR PL UKai TW | WenQuanYi Micro Hei
  till_font: WenQuanYi Micro Hei Mono
  date_format: YYYY/MM/DD | YYYY-MM-DD | YYYY年M月D日 | 民國ROC年MM月DD日
  money_format: NT$9 | NT$ 9 | 9元 | 9 | $9
  negative_format: "-9"
  colon: "： | :"
  rates: "5"
  tax_id: "########"
  person: "{person.lastName}{person.firstName}"
  place: 宏遠 | 聯豐 | 長泰 | 鼎盛 | 華昕 | 永興 | 凱祥
  trade: 科技 | 實業 | 貿易 | 印刷 | 機電
  org: "{place}{trade}股份有限公司 | {place}{trade}有限公司"
  shop: "{place}超市 | {place}茶餐廳 | {org}"
  address: 臺北市中山區民權路<1-300>號<2-12>樓 | 臺中市西屯區文華路二段<1-300>號 | 高雄市前鎮區復興路<1-300>號
  phone: "02-####-#### | (04)########"
  goods: 維護費 | 影印紙 A4 | 網站設計 + 含首頁及內頁<3-9>頁 | 車馬費 | 冷氣機安裝工程含舊機拆除及清運費用 | 網路線 <2-20>米 | 顧問服務 | 碳粉匣 ??## | 辦公椅
  groceries: 鮮奶 | 烏龍茶 600ml | 排骨便當 | 吐司 | 美式咖啡 | 茶葉蛋 | 購物袋
  units: 個 | 式 | 箱 | 台
  terms: 月結30天 | 貨到付款
  tender: 信用卡
  slogan: 誠信經營 品質第一 | 歡迎光臨
  name_label: 名稱
  carried_forward: 過次頁
  brought_forward: 承前頁
  continued: 續下頁
  page_number: 第 @ 頁，共 @ 頁
  footer: "表單編號 ??-###"
  small_print: 金額如有疑問請於七日內告知。 | 匯款手續費由買方負擔。
translations:
  invoice:
    title: 發票 | 請款單 | 商業發票
    supplier_address: 地址
    supplier_phone: 電話
    supplier_tax: 統一編號 | 賣方統編
    invoice_number: 發票號碼 | 單據號碼 | 單號
    issue_date: 發票日期 | 日期 | 開立日期
    due_date: 付款期限 | 到期日
    po_number: 採購單號 | 訂單編號
    account: 客戶編號
    order_date: 訂購日期
    delivered: 出貨日期
    delivery_note: 出貨單號
    payment_terms: 付款條件
    contact: 業務員
    customer: 買受人 | 客戶名稱 | 買方
    customer_address: 地址
    customer_tax: 買方統編
    ship: 收貨單位
    ship_address: 送貨地址
    position: 項次
    code: 料號
    description: 品名 | 品名規格 | 項目
    quantity: 數量
    unit: 單位
    unit_price: 單價
    amount: 金額 | 小計
    subtotal: 銷售額合計 | 未稅金額
    shipping: 運費
    tax: 營業稅 | 稅額 | 營業稅 {rate}%
    total: 總計 | 含稅總額 | 總金額
    open: 未付餘額
    paid: 已收訂金
    remarks: 請於{due_date}前匯款。 | 匯款時請註明發票號碼。 | 感謝惠顧。
  receipt:
    title: 交易明細 | 收據
    company_phone: 電話
    company_tax: 統編
    number: 單號 | 交易序號
    date: 日期 | -
    clock: 時間 | -
    till: 機號
    cashier: 收銀員
    description: 品名
    quantity: 數量
    unit_price: 單價
    amount: 金額
    subtotal: 小計
    discount: 折扣
    total: 總計 | 合計 | 應付金額
    cash: 現金
    change: 找零
    net: 未稅金額
    tax: 稅額
    points: 累計點數
    terminal: 隨機碼
    remarks: 謝謝光臨 | 退換貨請於{return_by}前辦理
