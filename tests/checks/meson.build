test('skips', python, args: [files('test_skips.py'), '-v'], env: test_env, suite: 'checks')
