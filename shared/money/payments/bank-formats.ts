export const bankFileFormats = { pain001: 'ISO 20022 XML (pain.001.001.03)', fnbCsv: 'FNB bulk CSV' } as const;
