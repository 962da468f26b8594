"""Reads PDF: text and drawings through PDFium, ruled tables through pdfplumber."""
