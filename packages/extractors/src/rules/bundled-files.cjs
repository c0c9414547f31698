// CommonJS, because Node wants import attributes on JSON and the extension's bundler cannot parse them.
module.exports = [
  require("../../rules/amazon.json"),
  require("../../rules/best-buy.json"),
  require("../../rules/ebay.json"),
  require("../../rules/etsy.json"),
  require("../../rules/ikea.json"),
  require("../../rules/newegg.json"),
  require("../../rules/target.json"),
  require("../../rules/walmart.json"),
];
