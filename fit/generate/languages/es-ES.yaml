currency: EUR
lists:
  date_format: DD/MM/YYYY | DD-MM-YYYY | DD/MM/YY | D de MMMM de YYYY
  money_format: 9 € | 9€ | 9 EUR | 9
  negative_format: "-9"
  rates: 21 | 21 | 10
  tax_id: "B######## | A-########"
  legal_form: S.L. | S.A. | S.L.U.
  place: "{person.lastName}"
  trade: Suministros | Reformas | Asesores | Distribuciones
  shop: Cafetería {place} | Supermercados {place} {legal_form} | Bar {place}
  address: "Calle {person.firstName} {place}, <1-120> // ##### {town} | Avda. {town}, <1-90>, 2º // ##### {town}"
  phone: "91# ### ### | +34 6## ### ###"
  goods: "Mano de obra | Papel A4, caja de 5 paquetes | Mantenimiento mensual + Contrato ##### | Desplazamiento | Suministro e instalación de equipo de aire acondicionado con retirada del anterior | Cable de red <2-20> m | Asesoría fiscal | Tóner negro ??## | Pintura blanca 15 L"
  groceries: Café con leche | Barra de pan | Agua 1,5L | Menú del día | Tortilla | Aceite de oliva | Naranjas
  units: ud. | h | caja
  terms: 30 días | Al contado | 60 días fecha factura
  tender: Tarjeta
  slogan: A su servicio desde 19## | Calidad y confianza | Bienvenido
  name_label: Nombre | Razón social
  carried_forward: Suma y sigue
  brought_forward: Suma anterior
  continued: Continúa en la página siguiente
  page_number: Página @ de @
  footer: "Registro Mercantil de {town}, tomo ####"
  small_print: Sus datos se tratan solo para emitir esta factura. | No se admiten devoluciones pasados 15 días de la fecha de entrega.
translations:
  invoice:
    title: Factura | Factura | Factura n.º {invoice_number}
    supplier_address: Dirección
    supplier_phone: Tel. | Teléfono
    supplier_tax: CIF | NIF
    invoice_number: Nº de factura | Número de factura | Factura Nº | Número
    issue_date: Fecha | Fecha de factura | Fecha de emisión | Fecha de expedición
    due_date: Vencimiento | Fecha de vencimiento | Pagar antes del
    po_number: Nº de pedido | Su pedido | Orden de compra
    account: Cód. cliente | Nº de cliente
    order_date: Fecha de pedido
    delivered: Fecha de entrega
    delivery_note: Albarán | Nº de presupuesto
    payment_terms: Condiciones de pago | Plazo de pago
    contact: Vendedor | Agente
    customer: Cliente | Facturar a | Datos del cliente
    customer_address: Dirección | Domicilio
    customer_tax: NIF cliente | ^NIF
    ship: Enviar a | Dirección de entrega
    ship_address: Dirección
    code: Código | Ref.
    description: Descripción | Concepto | Artículo
    quantity: Cantidad | Cant. | Uds.
    unit_price: Precio | Precio unitario | P. unit.
    line_rate: "% IVA"
    amount: Importe | Total | Importe neto
    subtotal: Base imponible | Subtotal | Total sin IVA
    shipping: Portes | Gastos de envío
    tax: IVA {rate}% | Cuota IVA | Total IVA
    total: Total factura | Total | Importe total
    open: Pendiente de pago
    paid: Anticipo | Entregado a cuenta
    bank_account: IBAN | Cuenta
    remarks: Rogamos abonen {total} antes del {due_date}. | Indique el número de factura en la transferencia. | Gracias por su confianza.
  receipt:
    title: Factura simplificada | Ticket
    company_phone: Tel.
    company_tax: CIF
    number: Ticket | Nº factura simpl.
    date: Fecha | -
    clock: Hora | -
    till: Caja | Mesa
    cashier: Le atendió
    description: Descripción
    quantity: Uds
    unit_price: Precio
    amount: Importe
    subtotal: Subtotal
    discount: Descuento
    total: Total | Total a pagar | Total (IVA incl.)
    cash: Efectivo | Entregado
    change: Cambio
    net: Base imponible | Base
    tax: "IVA {rate}% | Cuota"
    points: Total puntos
    terminal: Operación
    remarks: Gracias por su visita | Devoluciones hasta el {return_by} | IVA incluido
