currency: BRL
scale: 3
lists:
  date_format: DD/MM/YYYY | DD/MM/YYYY | DD/MM/YY | D de MMMM de YYYY
  money_format: R$ 9 | R$ 9 | R$9 | 9
  negative_format: "-9"
  rates: 5 | 12 | 18
  tax_id: "##.###.###/0001-##"
  legal_form: Ltda. | S.A. | ME
  place: "{person.lastName}"
  trade: Comércio | Serviços | Materiais | Tecnologia
  shop: Padaria {place} | Mercado {place} {legal_form} | Restaurante {place}
  address: "Rua {person.firstName} {place}, ### // {town} - SP, #####-### | Av. {place}, #### - Centro // #####-### {town}"
  phone: "(11) ####-#### | (21) 9####-####"
  goods: "Mão de obra | Papel A4, caixa | Manutenção mensal + Contrato ##### | Visita técnica | Fornecimento e instalação de ar-condicionado com retirada do aparelho antigo | Cabo de rede <2-20> m | Consultoria | Toner preto ??## | Tinta acrílica 18 L"
  groceries: Pão francês | Café 500g | Água mineral | Arroz 5kg | Suco de laranja | Prato do dia | Feijão 1kg
  units: un | h | cx
  terms: 30 dias | À vista | 28 dias líquido
  tender: Cartão | Pix
  slogan: Desde 19## com você | Seja bem-vindo
  name_label: Nome | Razão social
  carried_forward: A transportar
  brought_forward: Transporte
  continued: Continua
  page_number: Página @ de @ | Folha @/@
  footer: "Inscrição estadual ###.###.###"
  small_print: Após o vencimento, multa de 2% sobre o valor total. | Confira a mercadoria na data da entrega.
translations:
  invoice:
    title: Fatura | Nota fiscal de serviços | Fatura nº {invoice_number}
    supplier_address: Endereço
    supplier_phone: Fone | Tel.
    supplier_tax: CNPJ
    invoice_number: Número da fatura | Fatura nº | Nº da nota | Número
    issue_date: Data de emissão | Data | Emissão
    due_date: Vencimento | Data de vencimento | Pagar até
    po_number: Nº do pedido | Ordem de compra
    account: Código do cliente
    order_date: Data do pedido
    delivered: Data de saída | Data de entrega
    delivery_note: Nº do orçamento
    payment_terms: Condição de pagamento | Prazo
    contact: Vendedor
    customer: Cliente | Tomador | Destinatário | Faturar para
    customer_address: Endereço
    customer_tax: CNPJ do cliente | ^CNPJ
    ship: Local de entrega
    ship_address: Endereço
    position: Item
    code: Código
    description: Descrição | Produto / serviço | Discriminação
    quantity: Qtd. | Quantidade | Qtde
    unit: Unid.
    unit_price: Valor unitário | Preço unit. | Vl. unit.
    line_rate: Alíq. %
    amount: Valor total | Total | Valor
    subtotal: Subtotal | Total dos produtos
    shipping: Frete
    tax: Impostos | Imposto {rate}% | Total de impostos
    total: Total da fatura | Valor total da nota | Total geral
    open: Saldo a pagar
    paid: Adiantamento
    remarks: Pague {total} até {due_date}. | Informe o número da fatura no pagamento. | Agradecemos a preferência.
  receipt:
    title: Cupom fiscal | Recibo
    company_phone: Fone
    company_tax: CNPJ
    number: Cupom nº | Extrato nº
    date: Data | Emissão | -
    clock: Hora | -
    till: Caixa
    cashier: Operador
    description: Descrição
    quantity: Qtd
    unit_price: Vl unit
    amount: Vl total
    subtotal: Subtotal
    discount: Desconto
    total: Total R$ | Valor a pagar | Total
    cash: Dinheiro | Valor recebido
    change: Troco
    tax: Tributos incluídos | Total de tributos
    points: Total de pontos
    terminal: Protocolo
    remarks: Volte sempre | Trocas até {return_by}
