marks_tools = files('__init__.py', 'c_grammar.py', 'c_scanner.py', 'example.py', 'parsers.py', 'patterns.py', 'reading.py',
                    'shapes.py', 'slips.py', 'tables.py', 'vocabulary.py')
