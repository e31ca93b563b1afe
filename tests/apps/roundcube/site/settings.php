<?php

$config = [
    // Roundcube makes the tables when it finds the file empty.
    'db_dsnw' => 'sqlite:///' . getenv('DATABASE'),
    'imap_host' => '127.0.0.1:' . getenv('IMAP_PORT'),
    // Nothing listens here, so no mail can leave.
    'smtp_host' => 'unix://' . getenv('HOME') . '/no-smtp.sock',
    'mail_domain' => 'example.test',
    'des_key' => 'only-for-a-loopback-test',
    'log_driver' => 'stdout',
    'enable_spellcheck' => false,
    'plugins' => [],
];
