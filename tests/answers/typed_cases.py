"""Answers as people type them. Python and JavaScript are both held to this table."""

from lecture_ml.answers.form import Form
from lecture_ml.answers.key import Key

NUMBER, LARGE, PERCENTAGE = Form(), Form.of(Key(1300)), Form(in_percent=True)
PAIR, TRIPLE = Form.of(Key([0.1, 0.2])), Form.of(Key([2.0, 1.0, -14.5]))
SET, WORD, WORDS = Form.of(Key({1, 2})), Form.of(Key("katydid")), Form.of(Key({"A"}))

# The form, what the reader means, and the ways in which they type it.
READ = [
    (NUMBER, 0.8, ["0.8", "0,8", ",8", " .8 ", "4/5", "4 / 5", "80%", "80 %", "0.8.", "8E-1"]),
    (NUMBER, 0.8, ["⅘", "０．８", "٠٫٨", "[0.8]", "'0.8'", "1,6/2", "+0.8", "+ 0.8", "0,800"]),
    (NUMBER, -3, ["-3", "−3", "– 3", "(−3)", "-3.0", "6/-2", "\u20103", "\u20113", "\u20123"]),
    (NUMBER, -3, ["\u202d-3\u202c", "\ufeff－3", "-\u200b3"]),
    (NUMBER, 4.153, ["4,153"]),
    (NUMBER, 4.153311931, ["4.153 311 931", "4,153\u202f311\u202f931", "4.153\u2009311 931"]),
    (NUMBER, 0.0551, ["0.055 1"]),
    (LARGE, 1250, ["1250", "1 250", "1\xa0250", "1'250", "1,250.0", "1 250,0"]),
    (LARGE, 1250000, ["1,250,000", "1 250 000"]),
    (LARGE, 0.125, ["0,125"]),
    (PERCENTAGE, 80, ["80", "80%", "80 %"]),
    (PAIR, [0.8, -0.5], ["[0.8, -0.5]", "0.8,-0.5", "0,8 −0,5", "(0,8; −0,5)", "0,8, - 0,5"]),
    (PAIR, [0.8, -0.5], ["4/5 and -1/2", "80%,-50%", "0,8,-0,5", "0,8 ; -0,5;", "0.8\t-.5"]),
    (PAIR, [4, 2], ["4, 2", "4 2", "4 ,2", "4;2", "4.0,2", "4,2"]),
    (PAIR, [7.5, 9.4], ["7,5 9,4"]),
    (PAIR, [1, 250], ["1 250", "1,250"]),
    (PAIR, [4.153311, 2], ["4.153 311, 2", "4,153 311; 2"]),
    (TRIPLE, [2, 1, -24], ["2,1,-24", "2,1,\u201024", "2,1, -24", "2 1,-24", "[2,1,−24]"]),
    (TRIPLE, [7, 5, 1], ["7,5,1", "7 5 1", "7,5, 1", "7, 5, and 1", "[7, 5, 1", "7,5,1,"]),
    (TRIPLE, [2.5, 1, -0.5], ["2,5 1 -0,5", "2,5; 1; -0,5", "2.5,1,-.5", "5/2,1,-1/2"]),
    (SET, [4, 2, 7], ["{4,2,7}", "4 2,7"]),
    (SET, [4], ["4"]),
    (SET, [], ["None", "{}", "[ ]"]),
    (Form.of(Key(set())), [4], ["4"]),
    (Form.of(Key({0.5})), [0.5, 1.5], ["0,5 1,5", "0.5,1.5", "0,5; 1,5"]),
    (WORD, "house cricket", ["house cricket", '"house  cricket"', "“house cricket”."]),
    (WORDS, ["b", "C"], ["b C", "b,C", "['b', 'C']", "b and C"]),
    (Form.of(Key(["house cricket", 0.1])), ["katydid", 0.5], ["katydid, 0,5", "katydid; 1/2"]),
    (Form.of(Key("101")), "011", ["011", "'011'"]),
]

# The form, some words of the advice, and texts that cannot be read.
REFUSED = [
    (NUMBER, "one number", ["", " ", "half", "1/0", "1 1/2", "1½", "3²", "1 2", "1.2.3", "2*3"]),
    (NUMBER, "one number", ["nan", "inf", "1e999", "1" * 301, "√2", "<b>1</b>", "1,2,3", "-"]),
    (NUMBER, "one number", ["0x8", "1 100/200", "4.15 3", "0.125 0.5", "12 34"]),
    (LARGE, "1250 or 1.250", ["1,250"]),
    (PAIR, "Type 2 numbers", ["", "0.8", "1 2 3", "0,8,0,5", "w=1, b=2", "1,,2", "1 - 2"]),
    (TRIPLE, "Type 3 numbers", ["751", "7 5", "a b c", "2,5,1,-24"]),
    (SET, "Type the numbers in any order", ["", "1 x"]),
    (WORD, "one word", ["", "3", "?"]),
    (WORDS, "the words", ["1 2"]),
]
