"""Spreadsheets, zips and pictures as people's programs save them."""

import io
import zipfile

import openpyxl
from odf import opendocument, table, text
from PIL import Image


def xlsx(**tabs):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(saved)
    return saved.getvalue()


def ods(rows):
    book, tab, saved = opendocument.OpenDocumentSpreadsheet(), table.Table(name="A"), io.BytesIO()
    for cells in rows:
        tab.addElement(row := table.TableRow())
        for value in cells:
            row.addElement(cell := table.TableCell(valuetype="string"))
            for line in str(value).splitlines():
                cell.addElement(text.P(text=line))
        row.addElement(table.TableCell(numbercolumnsrepeated=16_000))  # as LibreOffice pads
    tab.addElement(padding := table.TableRow(numberrowsrepeated=1_040_000))
    padding.addElement(table.TableCell(numbercolumnsrepeated=16_000))
    book.spreadsheet.addElement(tab)
    book.write(saved)
    return saved.getvalue()


def zipped(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def edited(book, old, new):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def picture(colour, size=(300, 200), kind="PNG", mode="RGB"):
    saved = io.BytesIO()
    Image.new(mode, size, colour).save(saved, kind)
    return saved.getvalue()
