marks_tools = files('__init__.py', 'example.py', 'parsers.py', 'patterns.py', 'reading.py', 'shapes.py', 'slips.py',
                    'tables.py')
