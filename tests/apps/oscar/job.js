// The shopkeeper lists a new book with its cover and stock, then shows it with another in a new range.

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const OF_THE_BOOK = "JOIN catalogue_product AS book ON book.id = product_id AND upc = 'BOOK-5'";

export const job = ({ sql, has }) => ({
  name: 'List a book, and put it in a new range',
  async play(agent) {
    await agent.open('/dashboard/');
    await agent.fill([['textbox "Username:"', 'admin'], ['textbox "Password:"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Login"');
    await agent.click('button "Catalog"');
    await agent.click('link "Products"');
    await agent.click('button "New Product"');
    await agent.fill([['textbox "Title"', 'Harbour Walks'], ['textbox "UPC"', 'BOOK-5'], ['textbox "Rich Text Area"', 'Twelve walks along the quays.']]);
    await agent.click('link "Categories"');
    await agent.select('combobox "---------"', 'Books');
    await agent.click('link "Images"');
    await agent.upload('file hint="images-0-original"', 'walks.gif', PIXEL);
    await agent.click('link "Stock and pricing"');
    await agent.fill([
      ['combobox "---------"', 'Harbour Books'],
      ['textbox hint="stockrecords-0-partner_sku"', 'HB-5'],
      ['spinbutton hint="stockrecords-0-num_in_stock"', '20'],
      ['spinbutton hint="stockrecords-0-price"', '9.50'],
    ]);
    await agent.click('button "Save"');
    await agent.read("Created product 'Harbour Walks'");

    await agent.click('button "Catalog"');
    await agent.click('link "Ranges"');
    await agent.click('link "Create new range"');
    await agent.fill([['textbox "Name *"', 'By the sea'], ['checkbox "Is public?"', 'true']]);
    await agent.click('button "Save and edit products"');
    await agent.type('textbox "Product SKUs or UPCs', 'BOOK-3, BOOK-5');
    await agent.click('button "Go!"');
    await agent.read('2 products have been added');
  },
  stored: {
    'the book': () => has("catalogue_product WHERE upc = 'BOOK-5' AND title = 'Harbour Walks' AND description = '<p>Twelve walks along the quays.</p>'"),
    'its category': () => has(`catalogue_productcategory ${OF_THE_BOOK} WHERE category_id = 1`),
    'its cover': () => has(`catalogue_productimage ${OF_THE_BOOK} WHERE original LIKE '%/walks.gif'`),
    'its stock': () => has(`partner_stockrecord ${OF_THE_BOOK} WHERE partner_id = 1 AND partner_sku = 'HB-5' AND num_in_stock = 20 AND price = 9.5`),
    'the range': () => has("offer_range WHERE name = 'By the sea' AND is_public"),
    'its two books': () => sql('SELECT upc FROM offer_rangeproduct JOIN catalogue_product AS book ON book.id = product_id ORDER BY upc').join() === 'BOOK-3,BOOK-5',
  },
});
