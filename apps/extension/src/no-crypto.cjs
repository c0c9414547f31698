// Stands in for Node's crypto, which tweetnacl asks for only outside browsers. The bundler would add 390 KB for it.
module.exports = {};
