CREATE DATABASE nursery;
USE nursery;

CREATE TABLE plants (id INT AUTO_INCREMENT PRIMARY KEY, name VARCHAR(60) NOT NULL UNIQUE, stock INT NOT NULL DEFAULT 0);
INSERT INTO plants (name, stock) VALUES ('Foxglove', 12), ('Lavender', 30), ('Bindweed', 1), ('Hawthorn', 8), ('Primrose', 15), ('Yarrow', 6);

CREATE TABLE orders (id INT AUTO_INCREMENT PRIMARY KEY, plant INT NOT NULL, FOREIGN KEY (plant) REFERENCES plants (id));
INSERT INTO orders (plant) VALUES (4);

CREATE TABLE beds (id INT AUTO_INCREMENT PRIMARY KEY, name VARCHAR(60) NOT NULL);
CREATE TABLE old_labels (id INT PRIMARY KEY);

GRANT ALL ON nursery.* TO gardener@localhost;
