<?php

$cfg['Servers'][1] = ['auth_type' => 'cookie', 'host' => 'localhost', 'socket' => __DIR__ . '/mariadb.sock'];
$cfg['blowfish_secret'] = hash('sha256', __DIR__, true);
$cfg['TempDir'] = __DIR__ . '/cache';
$cfg['VersionCheck'] = false;
$cfg['SendErrorReports'] = 'never';
